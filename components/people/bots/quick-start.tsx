import type { ReactNode } from "react";
import { useTranslator } from "#use-translator";
import { Section } from "@/components/ui/article";
import { CopyField } from "@/components/ui/copy-field";

const EXCHANGE = `> {"gameID": 123, "turn": {"turnID": 1, "move": "F3"}}
< {"gameID": 123, "response": {"turnID": 1, "hit": false, "sunk": null},
   "turn": {"turnID": 2, "move": "E5"}}
> {"gameID": 123, "response": {"turnID": 2, "hit": true, "sunk": "destroyer"},
   "turn": {"turnID": 3, "move": "A7"}}`;

export function QuickStart({ origin }: { origin: string }): ReactNode {
  const t = useTranslator();
  const example = (file: string, runner: string): ReactNode => (
    <CopyField
      label={t("botGuide.run", { file })}
      value={`curl -O ${origin}/examples/${file} && ${runner} ${file} ${origin}`}
      wraps
    />
  );
  const code = (text: ReactNode): ReactNode => <code>{text}</code>;
  const source =
    (path: string) =>
    (label: ReactNode): ReactNode => (
      <a className="link" href={path}>
        {label}
      </a>
    );
  return (
    <>
      <Section title={t("botGuide.program")} lead={t("botGuide.programLead")}>
        <CopyField
          label={t("botGuide.run", { file: "hunter.py" })}
          value={`curl -O ${origin}/examples/hunter.py && npx --no -- battleship arena --program "python3 hunter.py"`}
          wraps
        />
        <p>
          {t.rich("botGuide.guide", {
            guide: source("/examples/programs.md"),
            python: source("/examples/hunter.py"),
            script: source("/examples/hunter.mjs"),
            replay: source("/replay"),
          })}
        </p>
      </Section>
      <Section title={t("botGuide.computer")} lead={t("botGuide.computerLead")}>
        {example("take_turn.py", "python3")}
        <p>{t.rich("botGuide.watch", { source: source("/examples/take_turn.py") })}</p>
        <p>{t.rich("botGuide.protocol", { code })}</p>
        <pre
          dir="ltr"
          className="card p-3 font-mono text-[0.8125rem] wrap-anywhere whitespace-pre-wrap"
        >
          {EXCHANGE}
        </pre>
      </Section>
      <Section title={t("botGuide.people")} lead={t("botGuide.peopleLead")}>
        {example("bot.mjs", "node")}
        <p>
          {t.rich("botGuide.read", {
            source: source("/examples/bot.mjs"),
            document: source("/api/v1/openapi.json"),
          })}
        </p>
      </Section>
    </>
  );
}
