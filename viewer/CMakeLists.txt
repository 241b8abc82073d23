set(OpenGL_GL_PREFERENCE GLVND)
find_package(OpenGL REQUIRED COMPONENTS OpenGL)
find_package(glfw3 REQUIRED)
find_package(tomlplusplus REQUIRED)
pkg_check_modules(imgui REQUIRED IMPORTED_TARGET imgui)

find_file(TEXT_FONT Inter-Medium.otf PATHS /usr/share/fonts PATH_SUFFIXES opentype/inter inter REQUIRED)
find_file(ICON_FONT fontawesome-webfont.ttf PATHS /usr/share/fonts
  PATH_SUFFIXES truetype/font-awesome fontawesome REQUIRED)
file(GLOB shaders CONFIGURE_DEPENDS render/shaders/*)

formicary_library(viewer . formicary_common PkgConfig::imgui glfw OpenGL::OpenGL
  tomlplusplus::tomlplusplus ${CMAKE_DL_LIBS})
formicary_embed(formicary_viewer font_files ${TEXT_FONT} ${ICON_FONT})
formicary_embed(formicary_viewer shader_files ${shaders})

add_executable(formicary-viewer main.cpp)
formicary_target(formicary-viewer)
target_link_libraries(formicary-viewer PRIVATE formicary_viewer CLI11::CLI11)
