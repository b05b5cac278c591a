import type { ReactNode } from "react";
import { SharedRules } from "@/components/play/lobby/shared-rules";
import { PageWords } from "@/components/site/words/page-words";
import { readPackedRules } from "@/lib/protocol/lobby-options";
import { publicName } from "@/lib/protocol/names";
import { SAVED_NAME_LENGTH } from "@/lib/server/features/saved-setups/protocol";
import { currentOptions, titled } from "@/lib/server/main/current-request";

interface Props {
  readonly searchParams: Promise<Record<string, string | string[] | undefined>>;
}

export const generateMetadata = titled((t) => t("editor.title"));

/** The link holds the rules themselves, so it tells nothing of who made them. */
export default async function RulesPage({ searchParams }: Props): Promise<ReactNode> {
  const query = await searchParams;
  return (
    <PageWords page="/rules">
      <SharedRules
        name={publicName(1, SAVED_NAME_LENGTH).safeParse(query.name).data ?? ""}
        rules={readPackedRules(`${query.rules}`)}
        initialOptions={await currentOptions()}
      />
    </PageWords>
  );
}
