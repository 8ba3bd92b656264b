// Random play that ends a turn only when nothing can be played. Ending is listed last.
exports.choose = (actions, ends) => {
  const choices = actions.length > 1 && ends(actions.at(-1)) ? actions.length - 1 : actions.length;
  return actions[Math.floor(Math.random() * choices)];
};
