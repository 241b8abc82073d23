# Writes OUTPUT, a C++ file whose FUNCTION returns the names and contents of FILES, in order.
# A kernel is named by its path in the project, and any other file by its own name.

set(entries "")
foreach(path IN LISTS FILES)
  file(READ ${path} hex HEX)
  file(SIZE ${path} size)
  string(REGEX REPLACE "(..)" "\\\\x\\1" escaped "${hex}")
  string(REGEX MATCH "(kernels/[^/]+/)?[^/]+$" name ${path})
  string(APPEND entries "    {\"${name}\", {\"${escaped}\", ${size}}},\n")
endforeach()

file(WRITE ${OUTPUT} "#include <span>
#include \"common/embedded.hpp\"
namespace formicary {
std::span<const EmbeddedFile> ${FUNCTION}() {
  static constexpr EmbeddedFile files[] = {
${entries}  };
  return files;
}
}
")
