// A boardgame.io table of four. It speaks socket.io's wire format and runs no client reducer.
const { applyPatch } = require("rfc6902");
const WebSocket = require("ws");
const { game, legal } = require("../peer/game");
const { Audience } = require("./audience");
const { choose } = require("./choose");

const EVENT = "42/artichokes,";

exports.Table = class {
  audience = new Audience();
  seats = [];
  seq = 0;
  turn = 0;

  async open(port) {
    this.port = port;
    const lobby = async (path, body) => {
      const request = { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) };
      return (await fetch(`http://127.0.0.1:${port}/games/artichokes/${path}`, request)).json();
    };
    this.id = (await lobby("create", { numPlayers: 4 })).matchID;
    for (const playerID of ["0", "1", "2", "3"]) {
      const { playerCredentials } = await lobby(`${this.id}/join`, { playerID, playerName: "Load" });
      this.seats.push(await this.watch({ playerID, credentials: playerCredentials }));
    }
    return this;
  }

  watch(seat = {}) {
    const url = `ws://127.0.0.1:${this.port}/socket.io/?EIO=4&transport=websocket`;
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
        else if (start.startsWith("40")) seat.emit("sync", this.id, seat.playerID, seat.credentials, 4);
        else if (start.endsWith("sync")) {
          const { state } = parse()[2];
          seat.state = () => state;
          opened(seat);
        } else if (start.endsWith("upda") || start.endsWith("patc")) {
          // Only the state of the seat that moves next is ever parsed.
          if (!game.deltaState) seat.state = () => parse()[2];
          else if (seat.playerID) applyPatch(seat.state(), parse()[4]);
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
    emit("update", { type: "MAKE_MOVE", payload: { type, args, playerID, credentials } }, this.seq, this.id, playerID);
    if (type === "endTurn") this.turn = (this.turn + 1) % 4;
    return this.audience.hears(++this.seq);
  }
};
