// Linked into sanitized programs that draw, to keep Mesa's drivers loaded. The leak check would
// otherwise report whatever only their globals point to, from code that no suppression can name.
extern "C" int dlclose(void* /*library*/) noexcept { return 0; }
