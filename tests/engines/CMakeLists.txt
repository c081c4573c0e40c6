# Built for Windows only. On Linux, a test builds this against the package.
add_executable(check check.c)
target_link_libraries(check PRIVATE glacis_library)
add_executable(check-add-on check-add-on.c)
