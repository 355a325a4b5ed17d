# Where things lie in an installed prefix. The programs know only the way from their own folder.
include(GNUInstallDirs)

set(PITFALLS_INSTALL_DATA "${CMAKE_INSTALL_DATADIR}/cuda-pitfalls")
# The CPU model's runtime. Apart from the data, so that a sandbox can hide the labs.
set(PITFALLS_INSTALL_PRIVATE "${CMAKE_INSTALL_LIBDIR}/cuda-pitfalls")

file(RELATIVE_PATH PITFALLS_BIN_TO_DATA
     "${CMAKE_INSTALL_FULL_BINDIR}" "${CMAKE_INSTALL_FULL_DATADIR}/cuda-pitfalls")
file(RELATIVE_PATH PITFALLS_BIN_TO_PRIVATE
     "${CMAKE_INSTALL_FULL_BINDIR}" "${CMAKE_INSTALL_FULL_LIBDIR}/cuda-pitfalls")
