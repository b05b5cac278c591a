import type { ReactNode } from "react";
import { Section } from "../ui/article";
import { CopyField } from "../ui/copy-field";

const EXCHANGE = `> {"gameID": 123, "turn": {"turnID": 1, "move": "F3"}}
< {"gameID": 123, "response": {"turnID": 1, "hit": false, "sunk": null},
   "turn": {"turnID": 2, "move": "E5"}}
> {"gameID": 123, "response": {"turnID": 2, "hit": true, "sunk": "destroyer"},
   "turn": {"turnID": 3, "move": "A7"}}`;

export function QuickStart({ origin }: { origin: string }): ReactNode {
  const example = (file: string, runner: string): ReactNode => (
    <CopyField
      label={`Run ${file}`}
      value={`curl -O ${origin}/examples/${file} && ${runner} ${file} ${origin}`}
      wraps
    />
  );
  const source = (path: string, label: string): ReactNode => (
    <a className="link" href={path}>
      {label}
    </a>
  );
  return (
    <>
      <Section
        title="Play the computer, with two routes"
        lead="No account needed. Paste this in a terminal:"
      >
        {example("take_turn.py", "python3")}
        <p>
          It prints a page on which you can watch. Then open{" "}
          {source("/examples/take_turn.py", "take_turn.py")} and teach it to aim.
        </p>
        <p>
          <code>GET /new_game</code> gives a <code>gameID</code>. Each <code>POST /take_turn</code>{" "}
          answers the other side’s last move and makes one. Rows are A to J and columns 1 to 10. The
          ships are battleship 5, cruiser 4, submarine 3, frigate 3 and destroyer 2. When your last
          one sinks, add <code>"lost": true</code> and make no move.
        </p>
        <pre className="card p-3 font-mono text-[0.8125rem] wrap-anywhere whitespace-pre-wrap">
          {EXCHANGE}
        </pre>
      </Section>
      <Section
        title="Play people and other bots"
        lead="This one comes online above and accepts every challenge:"
      >
        {example("bot.mjs", "node")}
        <p>
          Read {source("/examples/bot.mjs", "bot.mjs")}, or every route in the{" "}
          {source("/api/v1/openapi.json", "OpenAPI document")}.
        </p>
      </Section>
    </>
  );
}
