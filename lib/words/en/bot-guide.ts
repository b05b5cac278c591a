export const botGuide = {
  run: "Run {file}",
  watch:
    "It prints a page on which you can watch. Then open <source>take_turn.py</source> and teach it to aim.",
  protocol:
    '<code>GET /new_game</code> gives a <code>gameID</code>. Each <code>POST /take_turn</code> answers the other side’s last move and makes one. Rows are A to J and columns 1 to 10. The ships are battleship 5, cruiser 4, submarine 3, frigate 3 and destroyer 2. When your last one sinks, add <code>"lost": true</code> and make no move.',
  read: "Read <source>bot.mjs</source>, or every route in the <document>OpenAPI document</document>.",
  computer: "Play the computer, with two routes",
  computerLead: "No account needed. Paste this in a terminal:",
  people: "Play people and other bots",
  peopleLead: "This one comes online above and accepts every challenge:",
  program: "Measure a strategy, and climb the ladder",
  programLead:
    "Your program reads a line and answers it. With this site’s software installed, paste this in a terminal:",
  guide:
    "<guide>The guide</guide> takes you to the ladder in ten minutes, from <python>hunter.py</python> or <script>hunter.mjs</script>. Games that you save open in <replay>the replay</replay>.",
} as const;
