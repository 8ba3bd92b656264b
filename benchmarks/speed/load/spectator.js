// A spectator of either product: a bare socket that only counts a mark in what it is sent.
const net = require("node:net");

const buffer = Buffer.alloc(1 << 18);

// `greet` gets each piece of text until it returns true. Then `keep` gets the pieces with a mark,
// and `other` the rest.
exports.spectate = (table, seq, { hello, greet, mark, keep, other }) =>
  new Promise((opened) => {
    let open = false;
    const callback = (length) => {
      const text = buffer.latin1Slice(0, length);
      if (!open) {
        open = greet(text, socket);
        if (open) opened();
        return;
      }
      let at = text.indexOf(mark);
      if (at < 0) other?.(text, socket);
      else keep?.(text);
      for (; at >= 0; at = text.indexOf(mark, at + 1)) table.audience.hear(++seq);
    };
    const socket = net.connect({
      host: "127.0.0.1",
      port: table.nextPort(),
      noDelay: true,
      onread: { buffer, callback },
    });
    socket.write(hello);
    table.audience.size += 1;
  });
