add_library(formicary_proto STATIC
  formicary/v1/command.proto formicary/v1/game.proto formicary/v1/world.proto
  formicary/v1/admin.proto formicary/v1/door.proto formicary/v1/protocol.proto formicary/v1/save.proto
  formicary/v1/gym.proto)
protobuf_generate(TARGET formicary_proto IMPORT_DIRS ${CMAKE_CURRENT_SOURCE_DIR})
target_include_directories(formicary_proto SYSTEM PUBLIC ${CMAKE_CURRENT_BINARY_DIR})
target_link_libraries(formicary_proto PUBLIC protobuf::libprotobuf-lite)
