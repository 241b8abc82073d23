find_package(OpenSSL REQUIRED)

formicary_library(client . formicary_common Boost::headers OpenSSL::SSL)
