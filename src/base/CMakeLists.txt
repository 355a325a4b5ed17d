add_library(pitfalls_base STATIC files.cpp nearest.cpp shell.cpp text.cpp)
target_link_libraries(pitfalls_base PUBLIC pitfalls_options fmt::fmt PRIVATE pitfalls::re2)

# All of the command links this library. The CPU model does not, and has its own hooks.
if(PITFALLS_SANITIZE)
  set(sanitizers -fsanitize=address,undefined -fno-sanitize-recover=all)
  target_compile_options(pitfalls_base PUBLIC ${sanitizers} -g1 -D_GLIBCXX_ASSERTIONS)
  target_link_options(pitfalls_base PUBLIC ${sanitizers})
endif()
