pkg_check_modules(utf8proc REQUIRED IMPORTED_TARGET libutf8proc)

formicary_library(common . formicary_proto fmt::fmt PkgConfig::zstd PkgConfig::stb PkgConfig::utf8proc
  Threads::Threads)
