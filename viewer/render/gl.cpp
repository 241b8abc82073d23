#include "viewer/render/gl.hpp"

#include <algorithm>
#include <array>
#include <span>
#include <stdexcept>

#include "common/embedded.hpp"

namespace formicary {

std::span<const EmbeddedFile> shader_files();

namespace viewer {
namespace {

std::string shader_text(const std::string& name) {
  const auto file = std::ranges::find(shader_files(), name, &EmbeddedFile::name);
  if (file == shader_files().end()) throw std::logic_error("there is no shader " + name);
  return std::string(file->content);
}

}  // namespace

Shader::Shader(const std::string& name, std::string_view definitions)
    : program_(glCreateProgram()) {
  std::array<char, 2048> log{};
  std::string logs;
  for (const auto& [stage, extension] :
       {std::pair{GL_VERTEX_SHADER, ".vert"}, {GL_FRAGMENT_SHADER, ".frag"}}) {
    const std::string source = glsl_version + ("\n" + std::string(definitions)) + "\n" +
                               shader_text("common.glsl") + shader_text(name + extension);
    const char* text = source.c_str();
    const GLuint shader = glCreateShader(stage);
    glShaderSource(shader, 1, &text, nullptr);
    glCompileShader(shader);
    glGetShaderInfoLog(shader, log.size(), nullptr, log.data());
    logs += log.data();
    glAttachShader(program_, shader);
    glDeleteShader(shader);
  }
  glLinkProgram(program_);
  GLint is_linked = GL_FALSE;
  glGetProgramiv(program_, GL_LINK_STATUS, &is_linked);
  if (is_linked == GL_FALSE) {
    glGetProgramInfoLog(program_, log.size(), nullptr, log.data());
    glDeleteProgram(program_);
    throw std::runtime_error("the graphics driver rejects the " + name + " shader: " + logs +
                             log.data());
  }
}

Shader::~Shader() { glDeleteProgram(program_); }

}  // namespace viewer
}  // namespace formicary
