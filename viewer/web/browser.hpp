// What only JavaScript can do; browser.js has the other side.
#pragma once

#include <cstdint>
#include <cstdlib>
#include <memory>
#include <optional>
#include <string>

// Text that these return is the caller's to free, and null stands for none.
extern "C" {
char* browser_address();
/// The browser's Back button then leads to the last. It also takes an invitation out of the address
/// bar and the history.
void browser_show_path(const char* path);
/// Covers the page with the words, or uncovers it if there are none.
void browser_say(const char* words);
bool browser_confirm(const char* question);
bool browser_is_hidden();
bool browser_has_fingers();
/// As `system_glyph`. Returns the advance.
int browser_draw_letter(const char* letter, int side, std::uint8_t* pixels);

char* browser_recall(const char* key);
bool browser_remember(const char* key, const char* value);
void browser_download(const char* name, const char* bytes, std::size_t size);

/// Text comes through a hidden box, which brings accents, pasting and a touch screen's keyboard.
void browser_want_text(bool is_wanted);
/// A word that is being composed comes as it grows, with a \b for each letter that is taken back.
char* browser_typed();
bool browser_is_composing();
void browser_copy(const char* text);
/// A click within these edges copies the text.
void browser_offer_to_copy(const char* text, float left, float top, float right, float bottom);

/// Returns a socket's number. More than `most_unread_bytes` waiting ends it.
int browser_connect(const char* url, std::size_t most_unread_bytes);
void browser_send(int socket, const char* bytes, std::size_t size);
/// The size of the next message; -1 if there is none.
int browser_next_size(int socket);
void browser_take_next(int socket, char* bytes);
/// -1 if it ended before it opened, 1 if it ended after, and otherwise 0.
int browser_ending(int socket);
void browser_disconnect(int socket);
}

namespace formicary::viewer {

inline std::optional<std::string> taken(char* text) {
  const std::unique_ptr<char, decltype(&std::free)> owned(text, std::free);
  return text == nullptr ? std::nullopt : std::optional<std::string>(text);
}

}  // namespace formicary::viewer
