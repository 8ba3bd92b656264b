// A boardgame.io table of four. It speaks socket.io's wire format and runs no client reducer.
const { applyPatch } = require("rfc6902");
const WebSocket = require("ws");
const { game, legal } = require("../peer/game");
const { Audience } = require("./audience");
const { choose } = require("./choose");
const { spectate } = require("./spectator");

const EVENT = "42/artichokes,";
const PATH = "/socket.io/?EIO=4&transport=websocket";
const UPGRADE =
  `GET ${PATH} HTTP/1.1\r\nHost: localhost\r\nConnection: Upgrade\r\nUpgrade: websocket\r\n` +
  `Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: ${"A".repeat(22)}==\r\n\r\n`;

// A short WebSocket text frame, masked with zeros.
const frame = (text) => Buffer.from([0x81, 0x80 + text.length, 0, 0, 0, 0, ...Buffer.from(text)]);

exports.Table = class {
  audience = new Audience();
  seats = [];
  seq = 0;
  turn = 0;

  async open(nextPort) {
    this.nextPort = nextPort;
    const lobby = async (path, body) => {
      const request = {
        method: "POST",
        headers: { "Content-Type": "application/json" },
        body: JSON.stringify(body),
      };
      return (
        await fetch(`http://127.0.0.1:${nextPort()}/games/artichokes/${path}`, request)
      ).json();
    };
    this.id = (await lobby("create", { numPlayers: 4 })).matchID;
    for (const playerID of ["0", "1", "2", "3"]) {
      const { playerCredentials } = await lobby(`${this.id}/join`, {
        playerID,
        playerName: "Load",
      });
      this.seats.push(await this.sit({ playerID, credentials: playerCredentials }));
    }
    return this;
  }

  watch() {
    const greet = (text, socket) => {
      if (text.includes("pingInterval")) socket.write(frame("40/artichokes,"));
      if (text.includes("40/artichokes,"))
        socket.write(frame(EVENT + JSON.stringify(["sync", this.id, null, null, 4])));
      return text.includes(`${EVENT}["sync"`);
    };
    const other = (text, socket) => text === "\x81\x012" && socket.write(frame("3"));
    return spectate(this, this.seq, {
      hello: UPGRADE,
      greet,
      other,
      mark: `${EVENT}["${game.deltaState ? "patch" : "update"}"`,
    });
  }

  sit(seat) {
    const url = `ws://127.0.0.1:${this.nextPort()}${PATH}`;
    const socket = new WebSocket(url, { perMessageDeflate: false, skipUTF8Validation: true });
    seat.emit = (...message) => socket.send(EVENT + JSON.stringify(message));
    this.audience.size += 1;
    let seq = this.seq;
    return new Promise((opened) =>
      socket.on("message", (data) => {
        const start = data.toString("latin1", 0, EVENT.length + 6);
        const parse = () => JSON.parse(data.subarray(EVENT.length));
        if (start === "2") socket.send("3");
        else if (start[0] === "0") socket.send("40/artichokes,");
        else if (start.startsWith("40"))
          seat.emit("sync", this.id, seat.playerID, seat.credentials, 4);
        else if (start.endsWith("sync")) {
          const { state } = parse()[2];
          seat.state = () => state;
          opened(seat);
        } else if (start.endsWith("upda") || start.endsWith("patc")) {
          // Only the state of the seat that moves next is ever parsed.
          if (!game.deltaState) seat.state = () => parse()[2];
          else applyPatch(seat.state(), parse()[4]);
          this.audience.hear(++seq);
        }
      }),
    );
  }

  async prepare() {
    this.state = this.seats[this.turn].state();
  }

  move() {
    const { playerID, credentials, emit } = this.seats[this.turn];
    const [type, args] = choose(legal(this.state.G, this.turn), ([move]) => move === "endTurn");
    emit(
      "update",
      { type: "MAKE_MOVE", payload: { type, args, playerID, credentials } },
      this.seq,
      this.id,
      playerID,
    );
    if (type === "endTurn") this.turn = (this.turn + 1) % 4;
    return this.audience.hears(++this.seq);
  }
};
