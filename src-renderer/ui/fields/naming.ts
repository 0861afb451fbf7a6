import { useTemplateRef, watch } from 'vue';

/** A field that holds an entry's name. One still called `unnamed` opens ready to type over. */
export interface NamingProps {
  entryId?: string;
  unnamed?: string;
}

/** For a component whose field has `ref="input"`. */
export function useNaming(name: () => string, props: () => NamingProps): void {
  const input = useTemplateRef<HTMLInputElement>('input');
  function offerName(): void {
    // Arrow keys open each tab on the way to the wanted one.
    if (name() === props().unnamed && document.activeElement?.role !== 'tab') input.value?.select();
  }
  watch([input, () => props().entryId], offerName, { flush: 'post' });
}
