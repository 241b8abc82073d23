# Without FORMICARY_FUZZ it is only there for clang-tidy to find.
if(FORMICARY_FUZZ)
  add_executable(formicary_fuzz targets.cpp file_targets.cpp)
  target_link_options(formicary_fuzz PRIVATE -fsanitize=fuzzer)
else()
  add_library(formicary_fuzz OBJECT EXCLUDE_FROM_ALL targets.cpp file_targets.cpp)
endif()
formicary_target(formicary_fuzz)
target_link_libraries(formicary_fuzz PRIVATE formicary_net formicary_lab)
