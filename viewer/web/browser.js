// The functions of browser.hpp, as a library of Emscripten's.
/* global mergeInto, LibraryManager, Module, HEAPU8, UTF8ToString, lengthBytesUTF8, stringToUTF8 */
/* global _malloc, giveText, sockets */

mergeInto(LibraryManager.library, {
  $sockets: [],
  $giveText__deps: ["malloc", "free"],
  $giveText: function (text) {
    if (text === null) return 0;
    const size = lengthBytesUTF8(text) + 1;
    const bytes = _malloc(size);
    stringToUTF8(text, bytes, size);
    return bytes;
  },

  browser_address__deps: ["$giveText"],
  browser_address: function () {
    return giveText(location.origin + location.pathname + location.hash);
  },
  browser_show_path: function (path) {
    const url = location.origin + UTF8ToString(path);
    const isElsewhere = !location.href.endsWith("/door") && location.href !== url;
    if (isElsewhere && location.hash === "") history.pushState(null, "", url);
    else history.replaceState(null, "", url);
  },
  browser_say: function (words) {
    Module.say(UTF8ToString(words));
  },
  browser_confirm: function (question) {
    return confirm(UTF8ToString(question));
  },
  browser_is_hidden: function () {
    return document.hidden;
  },
  browser_has_fingers: function () {
    return matchMedia("(pointer: coarse)").matches;
  },
  browser_draw_letter: function (letter, side, pixels) {
    const paper = document.createElement("canvas");
    paper.width = paper.height = side;
    const pen = paper.getContext("2d", { willReadFrequently: true });
    pen.font = 0.8 * side + "px sans-serif";
    pen.fillStyle = "white";
    pen.fillText(UTF8ToString(letter), 0, 0.8 * side);
    HEAPU8.set(pen.getImageData(0, 0, side, side).data, pixels);
    return Math.round(pen.measureText(UTF8ToString(letter)).width);
  },

  // Storage throws where it is full, or where the user has turned it off.
  browser_recall__deps: ["$giveText"],
  browser_recall: function (key) {
    try {
      return giveText(localStorage.getItem(UTF8ToString(key)));
    } catch (refusal) {
      return 0;
    }
  },
  browser_remember: function (key, value) {
    try {
      localStorage.setItem(UTF8ToString(key), UTF8ToString(value));
      return true;
    } catch (refusal) {
      return false;
    }
  },
  browser_download: function (name, bytes, size) {
    const link = document.createElement("a");
    link.href = URL.createObjectURL(new Blob([HEAPU8.slice(bytes, bytes + size)]));
    link.download = UTF8ToString(name);
    link.click();
    setTimeout(function () { URL.revokeObjectURL(link.href); }, 60000);
  },

  browser_want_text: function (isWanted) {
    Module.box.readOnly = !isWanted;
    Module.box.blur();
    Module.box.value = Module.passedOn = "";
    if (isWanted) Module.box.focus();
  },
  browser_typed__deps: ["$giveText"],
  browser_typed: function () {
    const before = Array.from(Module.passedOn);
    const now = Array.from(Module.box.value);
    let same = 0;
    while (same < before.length && before[same] === now[same]) same++;
    if (!Module.isComposing && now.length > 0) Module.box.value = "";
    Module.passedOn = Module.box.value;
    const text = "\b".repeat(before.length - same) + now.slice(same).join("");
    return giveText(text === "" ? null : text);
  },
  browser_is_composing: function () {
    return Module.isComposing;
  },
  browser_copy: function (text) {
    Module.copy(UTF8ToString(text));
  },
  browser_offer_to_copy: function (text, left, top, right, bottom) {
    Module.offer = { text: UTF8ToString(text), left: left, top: top, right: right, bottom: bottom };
  },

  browser_connect__deps: ["$sockets"],
  browser_connect: function (url, mostUnreadBytes) {
    const link = { unread: [], unreadBytes: 0, unsent: [], isOpen: false, ending: 0, socket: null };
    const end = function () { link.ending = link.isOpen ? 1 : -1; };
    const address = UTF8ToString(url);
    const open = function (answer) {
      if (!answer.ok || link.isDropped) return end();
      link.socket = new WebSocket(address);
      link.socket.binaryType = "arraybuffer";
      link.socket.onerror = link.socket.onclose = end;
      link.socket.onopen = function () {
        link.isOpen = true;
        link.unsent.splice(0).forEach(function (message) { link.socket.send(message); });
      };
      link.socket.onmessage = function (event) {
        link.unreadBytes += event.data.byteLength;
        if (link.unreadBytes <= mostUnreadBytes) link.unread.push(new Uint8Array(event.data));
        else link.socket.close();
      };
    };
    // Firefox holds a WebSocket back for up to a minute after others have failed. So one is
    // opened only once the server has answered an ordinary request.
    fetch("?file=page.css", { cache: "no-store" }).then(open).catch(end);
    // A page that is kept for the Back button would otherwise keep its player in the world.
    window.onpagehide = function () {
      sockets.forEach(function (kept) { if (kept && kept.socket) kept.socket.close(); });
    };
    const free = sockets.indexOf(null);
    const number = free < 0 ? sockets.length : free;
    sockets[number] = link;
    return number;
  },
  browser_send: function (socket, bytes, size) {
    const link = sockets[socket];
    const message = HEAPU8.slice(bytes, bytes + size);
    if (!link.isOpen) link.unsent.push(message);
    else if (link.socket.readyState === WebSocket.OPEN) link.socket.send(message);
  },
  browser_next_size: function (socket) {
    const unread = sockets[socket].unread;
    return unread.length > 0 ? unread[0].length : -1;
  },
  browser_take_next: function (socket, bytes) {
    const message = sockets[socket].unread.shift();
    sockets[socket].unreadBytes -= message.length;
    HEAPU8.set(message, bytes);
  },
  browser_ending: function (socket) {
    return sockets[socket].ending;
  },
  browser_disconnect: function (socket) {
    if (sockets[socket].socket) sockets[socket].socket.close();
    sockets[socket].isDropped = true;
    sockets[socket] = null;
  },
});
