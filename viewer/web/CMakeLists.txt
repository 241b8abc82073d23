# The viewer for browsers. scripts/build-web fetches the libraries' sources, and runs this.

set(sources ${PROJECT_BINARY_DIR}/sources)
enable_language(C)
add_compile_options(-fwasm-exceptions)

# Headers that suit any platform come from this machine, each by itself: the rest of /usr/include
# would hide Emscripten's own.
set(headers ${CMAKE_CURRENT_BINARY_DIR}/include)
file(MAKE_DIRECTORY ${headers})
foreach(folder boost concepts meta range std stb toml++)
  file(CREATE_LINK /usr/include/${folder} ${headers}/${folder} SYMBOLIC)
endforeach()

set(protobuf ${sources}/protobuf/src/google/protobuf)
set(lite any_lite arena arenastring arenaz_sampler extension_set generated_enum_util
  generated_message_util implicit_weak_message inlined_string_field io/coded_stream
  io/zero_copy_stream io/zero_copy_stream_impl io/zero_copy_stream_impl_lite map message_lite
  parse_context repeated_field repeated_ptr_field stubs/common stubs/int128 stubs/status
  stubs/stringpiece stubs/stringprintf stubs/structurally_valid stubs/strutil wire_format_lite)
list(TRANSFORM lite REPLACE ".+" "${protobuf}/\\0.cc")
add_library(protobuf STATIC ${lite})
target_include_directories(protobuf SYSTEM PUBLIC ${sources}/protobuf/src)

file(GLOB zstd ${sources}/libzstd/lib/common/*.c ${sources}/libzstd/lib/decompress/*.c)
set(imgui imgui.cpp imgui_draw.cpp imgui_tables.cpp imgui_widgets.cpp backends/imgui_impl_opengl3.cpp)
list(TRANSFORM imgui PREPEND ${sources}/imgui/)
file(CONFIGURE OUTPUT stb.c CONTENT
  "#define STB_IMAGE_WRITE_IMPLEMENTATION\n#include <stb_image_write.h>\n")
add_library(libraries STATIC ${zstd} ${imgui} ${sources}/fmtlib/src/format.cc stb.c
  ${sources}/qr-code-generator/c/qrcodegen.c)
target_include_directories(libraries SYSTEM PUBLIC ${headers} ${headers}/stb ${sources}/imgui
  ${sources}/libzstd/lib ${sources}/fmtlib/include ${sources}/qr-code-generator/c)
target_compile_definitions(libraries PUBLIC IMGUI_IMPL_OPENGL_ES3 IMGUI_DISABLE_FILE_FUNCTIONS)

set(protos command game world admin door protocol)
list(TRANSFORM protos REPLACE ".+" "${CMAKE_CURRENT_BINARY_DIR}/formicary/v1/\\0.pb.cc" OUTPUT_VARIABLE generated)
list(TRANSFORM protos REPLACE ".+" "${PROJECT_SOURCE_DIR}/proto/formicary/v1/\\0.proto")
list(TRANSFORM generated REPLACE "cc$" "h" OUTPUT_VARIABLE generated_headers)
add_custom_command(OUTPUT ${generated} ${generated_headers} DEPENDS ${protos}
  COMMAND protoc --proto_path=${PROJECT_SOURCE_DIR}/proto --cpp_out=. ${protos})
add_library(protocol STATIC ${generated})
target_include_directories(protocol SYSTEM PUBLIC ${CMAKE_CURRENT_BINARY_DIR})
target_link_libraries(protocol PUBLIC protobuf)
set_target_properties(protocol PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)

file(GLOB_RECURSE ours RELATIVE ${PROJECT_SOURCE_DIR} CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/viewer/*.cpp
  ${PROJECT_SOURCE_DIR}/common/*.cpp ${PROJECT_SOURCE_DIR}/client/*.cpp)
list(FILTER ours EXCLUDE REGEX "^viewer/(desktop/|web/main)|^common/(channel|files|names|picture_names)|^client/(link|transport)")
list(TRANSFORM ours PREPEND ${PROJECT_SOURCE_DIR}/)
add_library(formicary_viewer STATIC ${ours})
formicary_target(formicary_viewer)
formicary_embed_fonts_and_shaders(formicary_viewer)
target_link_libraries(formicary_viewer PUBLIC libraries protocol)
# Or a header that is generated again, unchanged, would spoil one that ccache has kept.
target_compile_options(formicary_viewer PRIVATE "SHELL:-Xclang -fno-pch-timestamp")
target_precompile_headers(formicary_viewer PRIVATE ranges.hpp <fmt/format.h> <imgui.h>
  <formicary/v1/protocol.pb.h>)

add_executable(viewer main.cpp)
formicary_target(viewer)
target_link_libraries(viewer PRIVATE formicary_viewer)
target_link_options(viewer PRIVATE -fwasm-exceptions "SHELL:--js-library ${CMAKE_CURRENT_SOURCE_DIR}/browser.js"
  -sMIN_WEBGL_VERSION=2 -sMAX_WEBGL_VERSION=2 -sALLOW_MEMORY_GROWTH -sTOTAL_STACK=5MB
  -sENVIRONMENT=web -sFILESYSTEM=0 -sDYNAMIC_EXECUTION=0 -sMODULARIZE -sEXPORT_NAME=createViewer)
set_target_properties(viewer PROPERTIES LINK_DEPENDS ${CMAKE_CURRENT_SOURCE_DIR}/browser.js)
