#include "common/names.hpp"

#include <utf8proc.h>

#include <cstdlib>
#include <memory>

namespace formicary {

std::string name_key(std::string_view name) {
  const auto options = static_cast<utf8proc_option_t>(  // NOLINT(*EnumCastOutOfRange): flags
      UTF8PROC_STABLE | UTF8PROC_COMPOSE | UTF8PROC_COMPAT | UTF8PROC_CASEFOLD | UTF8PROC_IGNORE |
      UTF8PROC_LUMP);
  utf8proc_uint8_t* folded = nullptr;
  const utf8proc_ssize_t length = utf8proc_map(
      reinterpret_cast<const utf8proc_uint8_t*>(name.data()), std::ssize(name), &folded, options);
  const std::unique_ptr<void, void (*)(void*)> owner(folded, std::free);
  if (length <= 0) return "";
  std::string key(folded, folded + length);
  std::erase(key, ' ');
  return key;
}

}  // namespace formicary
