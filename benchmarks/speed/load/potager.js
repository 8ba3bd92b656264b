// A Potager table of four that plays as the pages do: it moves by cookie, and reads every view from
// the feed. Its sockets are bare, so that the generator costs little.
const net = require("node:net");
const { gunzipSync } = require("node:zlib");
const { Audience } = require("./audience");
const { choose } = require("./choose");
const { spectate } = require("./spectator");

const buffer = Buffer.alloc(1 << 16);

// All that Chromium sends with a page's request.
const BROWSER = `Host: localhost
Connection: keep-alive
sec-ch-ua: "Chromium";v="156", "Not=A?Brand";v="24"
sec-ch-ua-mobile: ?0
sec-ch-ua-platform: "Linux"
User-Agent: Mozilla/5.0 (X11; Linux x86_64) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/156.0.0.0 Safari/537.36
Accept: */*
Origin: http://localhost
Sec-Fetch-Site: same-origin
Sec-Fetch-Mode: cors
Sec-Fetch-Dest: empty
Referer: http://localhost/m/5f0c2a9e41d7b386
Accept-Encoding: gzip, deflate, br, zstd
Accept-Language: en-US,en;q=0.9
`.replaceAll("\n", "\r\n");

const head = (method, path, cookie = "") =>
  `${method} /api/v1${path} HTTP/1.1\r\n${BROWSER}${cookie && `Cookie: ${cookie}\r\n`}`;

class Seat {
  id = "";

  constructor(port) {
    let text = "";
    const callback = (length) => {
      text += buffer.latin1Slice(0, length);
      const start = text.indexOf("\r\n\r\n") + 4;
      const size = Number(/content-length: (\d+)/i.exec(text)?.[1] ?? 0);
      if (start < 4 || text.length < start + size) return;
      if (text[9] !== "2") throw new Error(text);
      this.answered({ head: text.slice(0, start), body: text.slice(start) });
      text = "";
    };
    this.socket = net.connect({
      host: "127.0.0.1",
      port,
      noDelay: true,
      onread: { buffer, callback },
    });
  }

  send(path, body, headers = "") {
    const json = JSON.stringify(body);
    this.socket.write(
      `${head("POST", path, this.cookie)}X-Potager-Page: 1\r\nX-Potager-Player: ${this.id}\r\n` +
        `${headers}Content-Type: application/json\r\nContent-Length: ${json.length}\r\n\r\n${json}`,
    );
    return new Promise((resolve) => (this.answered = resolve));
  }

  async post(path, json) {
    const { body } = await this.send(path, json);
    return JSON.parse(body[0] === "{" ? body : gunzipSync(Buffer.from(body, "latin1")));
  }

  async signUp(name) {
    const { head, body } = await this.send("/players", { name });
    this.id = JSON.parse(body).id;
    this.cookie = head.match(/(?<=set-cookie: )[^;]+/gi).join("; ");
  }

  // The view in the feed's last message. It is parsed only to find and make the next move.
  get view() {
    const start = this.heard.indexOf("\ndata: ", this.heard.lastIndexOf("\nid: ")) + 7;
    return JSON.parse(this.heard.slice(start, this.heard.indexOf("\n", start))).view;
  }
}

exports.Table = class {
  audience = new Audience();
  extras = "view,notebook,chat,rematch";
  turn = 0;

  // `nextPort` gives the port for a new connection.
  async open(nextPort) {
    this.nextPort = nextPort;
    this.seats = [0, 1, 2, 3].map(() => new Seat(nextPort()));
    for (const [number, seat] of this.seats.entries()) await seat.signUp(`Load ${number}`);
    const [host, ...guests] = this.seats;
    const plan = {
      game: "artichokes",
      seats: ["me", "open", "open", "open"],
      options: { target_score: 30 },
    };
    const { id, invite, seq } = await host.post("/matches", plan);
    this.path = `/matches/${id}`;
    this.seq = seq;
    for (const seat of this.seats) await this.watch(seat);
    for (const guest of guests)
      ({ seq: this.seq } = await guest.post(`${this.path}/join`, { invite }));
    await this.audience.hears(this.seq);
    return this;
  }

  watch(seat = {}) {
    const path = `${this.path}/feed?after=${this.seq}&with=${this.extras}`;
    return spectate(this, this.seq, {
      hello: `${head("GET", path, seat.cookie)}\r\n`,
      greet: (text) => text.includes("heartbeat"),
      mark: "\nid: ",
      keep: (text) => {
        seat.heard = text;
      },
    });
  }

  async prepare() {
    const { seq, prompt, waiting_for } = this.seats[this.turn].view;
    if (seq > this.seq) await this.audience.hears(seq);
    Object.assign(this, { seq, prompt });
    if (prompt) return;
    if (waiting_for.length) [this.turn] = waiting_for;
    else await this.audience.hears(++this.seq); // the tally
    await this.prepare();
  }

  async move() {
    const seat = this.seats[this.turn];
    const action = choose(this.prompt.actions, ({ type }) => type === "end_turn");
    const heard = this.audience.hears(++this.seq);
    if (action.type === "end_turn") this.turn = (this.turn + 1) % 4;
    const move = { prompt: this.prompt.id, action };
    await seat.send(`${this.path}/actions`, move, "Prefer: return=minimal\r\n");
    return heard;
  }
};
