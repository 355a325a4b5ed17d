pitfalls_add_model_gtests(grade
  SOURCES archive_test.cpp command_test.cpp grade_folder_test.cpp gradebook_test.cpp intake_test.cpp
          intake_property_test.cpp package_test.cpp report_test.cpp
  EXTENDED InSandbox Unprivileged)
