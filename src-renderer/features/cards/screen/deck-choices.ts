import { computed, type ComputedRef, type Ref, ref } from 'vue';
import { call } from '#renderer/api/call.ts';
import { useQuery } from '#renderer/api/query.ts';
import { toast } from '#renderer/ui/toasts.ts';
import type { PrintedMarks, Source } from '#shared/api/operations/card.ts';
import type { FittedEntry, FittedPrint } from '../fitted-print.ts';
import { isWholeArmoury } from '../source.ts';
import { type DeckCopies, useDeckCopies } from './copies.ts';

export type Freshness = 'new' | 'changed' | 'printed';

export interface DeckChoices extends DeckCopies {
  onlyChanged: Ref<boolean>;
  freshnessOf: (entry: FittedEntry) => Freshness;
  /** The entries that will be printed. */
  chosen: ComputedRef<FittedEntry[]>;
  /** Runs `print` and, if it goes ahead, notes the entries that were chosen as printed. */
  whilePrinting: (print: () => Promise<boolean>) => Promise<void>;
}

/** How many of each card to print, and which have changed since they were last printed from this armoury. */
export function useDeckChoices(fitted: Readonly<Ref<FittedPrint | null>>, source: Readonly<Ref<Source>>): DeckChoices {
  const armouryId = (): string | null => source.value.armoury;
  const copies = useDeckCopies(() => (isWholeArmoury(source.value) ? armouryId() : null));
  const onlyChanged = ref(false);
  const printed = useQuery('cards/printed', () => ({ armouryId: armouryId() }), { pure: true });

  // The GM's copy and the players' are different cards, and so is the same card in another size, theme or hand.
  const keyOf = ({ key }: FittedEntry): string => `${fitted.value?.request.audience} ${key}`;
  const markOf = ({ fingerprint, pieces, carriersMark }: FittedEntry): string =>
    `${fingerprint} ${fitted.value?.request.size} ${pieces[0]?.theme}${copies.isDealt.value ? carriersMark : ''}`;
  function freshnessOf(entry: FittedEntry): Freshness {
    const mark = printed.data.value?.[keyOf(entry)];
    return mark === undefined ? 'new' : mark === markOf(entry) ? 'printed' : 'changed';
  }

  const chosen = computed(() =>
    (fitted.value?.entries ?? []).filter(
      (entry) => copies.copiesOf(entry) > 0 && !(onlyChanged.value && freshnessOf(entry) === 'printed'),
    ),
  );

  async function whilePrinting(print: () => Promise<boolean>): Promise<void> {
    const asked = { armouryId: armouryId() };
    const marks = Object.fromEntries(chosen.value.map((entry) => [keyOf(entry), markOf(entry)]));
    const keep = async (all: PrintedMarks): Promise<void> => {
      await call('cards/printed', { ...asked, keep: all });
      await printed.refresh();
    };
    if (!(await print())) return;
    const before = await call('cards/printed', asked);
    await keep({ ...before, ...marks });
    // A browser does not say whether its dialog was cancelled, and no host knows of a jam.
    toast('These cards are noted as printed.', { action: { label: 'They did not print', run: () => keep(before) } });
  }

  return { ...copies, onlyChanged, freshnessOf, chosen, whilePrinting };
}
