formicary_library(common . formicary_proto fmt::fmt Boost::headers PkgConfig::zstd PkgConfig::stb
  Threads::Threads)
