import { api, sendOnce } from "@/lib/client/api";
import { rulesForRequest } from "@/lib/client/rules-for-request";
import { type Entry, useEnter } from "@/lib/client/use-enter";
import type { PresetName, Rules } from "@/lib/rules";
import type { HuntView } from "@/lib/server/features/hunts/schemas";

interface Practice extends Omit<Entry<HuntView>, "enter"> {
  begin(rules: PresetName | Rules): unknown;
}

/** Begins a hunt of a random fleet, and goes to it. */
export function usePractice(signedIn: boolean): Practice {
  const { enter, ...state } = useEnter({ signedIn }, (hunt: HuntView) => `/hunt/${hunt.id}`);

  function begin(chosen: PresetName | Rules): unknown {
    const rules = typeof chosen === "string" ? chosen : rulesForRequest(chosen);
    return enter(() =>
      sendOnce({ practice: rules }, (commandId) => api.hunts.$post({ json: { rules, commandId } })),
    );
  }

  return { ...state, begin };
}
