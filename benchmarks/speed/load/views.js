// A Potager table whose feeds bring views alone. The pages also ask for the notebook and the chat.
const potager = require("./potager");

exports.Table = class extends potager.Table {
  extras = "view";
};
