import { isEqual, pick } from 'es-toolkit';
import { get, set } from 'es-toolkit/compat';
import { effectScope, type Ref, ref, shallowRef, toRaw, watch } from 'vue';
import type { Entry, Kind, Stored } from '#shared/catalogue/entries.ts';
import { mergeChanges } from '#shared/catalogue/merge.ts';
import type { Problem } from '#shared/validation/input-error.ts';
import { asCallError, call, CallError, catalogueChanges } from './call.ts';
import { typingAttempt, typingSpell } from './typing.ts';

/** Long enough to keep the disk out of the way of a keystroke's repaint. */
const SAVE_AFTER_MS = 200;

/** Fields that no figure depends on, and that depend on none. */
const DESCRIPTION = ['name', 'aliases', 'tags', 'notes', 'gmNotes', 'reference', 'source', 'makerId', 'pictureId'];

const plainCopy = <T>(value: T): T => JSON.parse(JSON.stringify(toRaw(value))) as T;

/** An entry being edited: a draft that saves itself, and takes in changes made elsewhere. */
export class OpenEntry<K extends Kind = Kind> {
  readonly kind: K;
  /** Changes when an edit turns a built-in entry into the user's own copy. */
  readonly id: Ref<string>;
  /** An armoury may stock too many guns to send, so its draft holds only this one. */
  readonly gunId: string | null;
  readonly draft = ref(null) as Ref<Entry<K> | null>;
  /** What the draft was last in step with. Undefined while loading, null if there is no such entry. */
  readonly stored = shallowRef<Stored<K> | null>();
  readonly problems = shallowRef<Problem[]>([]);
  /** Why a valid draft is not saved. It stays on screen until the user retries or gives it up. */
  readonly failure = shallowRef<CallError | null>(null);
  readonly isSaving = ref(false);

  private readonly scope = effectScope(true);
  private timer?: ReturnType<typeof setTimeout>;
  private typing?: string;
  private attempt?: string;
  /** What was stored before this attempt. A field that is refused goes back to it. */
  private beforeTyping?: Entry<K>;
  private turn: Promise<void> | null = null;
  /** The newer entry that the draft clashes with. */
  private theirs: Stored<K> | null = null;

  constructor(kind: K, id: string, gunId: string | null) {
    this.kind = kind;
    this.gunId = gunId;
    this.id = ref(id);
    this.scope.run(() => {
      watch(catalogueChanges, () => this.inTurn(() => this.load()), { immediate: true });
      watch(this.draft, () => this.saveSoon(), { deep: true });
    });
  }

  /** Resolves once all that can be saved has been. */
  flush(): Promise<void> {
    clearTimeout(this.timer);
    return this.inTurn(() => this.save());
  }

  /** Tries a failed save again; after a clash, over the other change. */
  keepMine(): Promise<void> {
    if (this.theirs) this.adopt(this.theirs, this.stored.value?.entry);
    this.theirs = null;
    return this.flush();
  }

  discardMine(): Promise<void> {
    this.draft.value = this.failure.value = this.theirs = null;
    return this.inTurn(() => this.load());
  }

  /** Whether closing the window now could lose an edit, even after a last request is sent. */
  isAtRisk(): boolean {
    return this.failure.value !== null || (this.turn !== null && this.isDirty());
  }

  close(): void {
    this.scope.stop();
  }

  private isDirty(): boolean {
    return this.draft.value !== null && !isEqual(plainCopy(this.draft.value), this.stored.value?.entry);
  }

  private saveSoon(): void {
    const [spell, attempt] = [typingSpell(), typingAttempt()];
    // Typing that has yet to be sent may be refused too, so two attempts in quick succession count as one.
    if (!this.typing && (!attempt || attempt !== this.attempt)) this.beforeTyping = undefined;
    this.attempt = attempt;
    this.isSaving.value = this.isDirty();
    if (spell && this.isSaving.value) spell.editsEntry = true;
    this.typing = spell?.id;
    clearTimeout(this.timer);
    this.timer = setTimeout(() => void this.flush(), SAVE_AFTER_MS);
  }

  /** Loads and saves never overlap. A free turn starts at once, since a closing page gets no later chance. */
  private inTurn(work: () => Promise<void>): Promise<void> {
    const turn = (this.turn ? this.turn.then(work) : work())
      .catch((error: unknown) => {
        if (this.isDirty()) this.failure.value = asCallError(error);
      })
      .finally(() => {
        if (this.turn === turn) this.turn = null;
      });
    return (this.turn = turn);
  }

  private async load(): Promise<void> {
    const asked = { kind: this.kind, id: this.id.value, gunId: this.gunId };
    const stored = (await call(this.kind === 'armoury' ? 'armoury/open' : 'entry/get', asked)) as Stored<K> | null;
    const base = this.stored.value?.entry;
    if (stored?.revision !== this.stored.value?.revision) this.beforeTyping = undefined;
    if (!stored) {
      if (this.isDirty() && !this.problems.value.length) throw conflict('It has been deleted in another window.');
      this.stored.value = this.draft.value = null;
    } else if (base && this.draft.value && mergeChanges(base, plainCopy(this.draft.value), stored.entry).clashed) {
      this.theirs = stored;
      throw conflict('The same field has been changed in another window.');
    } else this.adopt(stored, base);
  }

  /** Moves on to `stored`, keeping what has been typed since `base`. */
  private adopt(stored: Stored<K>, base: Entry<K> | undefined): void {
    const mine = plainCopy(this.draft.value);
    const merged = base && mine ? mergeChanges(base, mine, stored.entry).value : stored.entry;
    this.stored.value = stored;
    this.id.value = stored.entry.id;
    if (!isEqual(merged, mine)) this.draft.value = plainCopy(merged);
  }

  private async save(typing = this.typing): Promise<void> {
    // Used up, or an edit that is flushed before the watcher has seen it would join this step of undo.
    if (this.typing === typing) this.typing = undefined;
    const before = (this.beforeTyping ??= this.stored.value?.entry);
    try {
      if (this.theirs) return;
      if (this.isDirty()) await this.send(plainCopy(this.draft.value as Entry<K>), typing);
      this.problems.value = [];
      this.failure.value = null;
    } catch (thrown) {
      await this.recover(asCallError(thrown), typing, before);
    } finally {
      this.isSaving.value = false;
    }
  }

  private async recover(error: CallError, typing: string | undefined, before: Entry<K> | undefined): Promise<void> {
    if (error.kind === 'conflict') {
      const revision = this.stored.value?.revision;
      await this.load();
      if (this.stored.value?.revision === revision) throw error;
      return this.save(typing);
    }
    if (error.kind !== 'invalid') throw error;
    this.problems.value = error.problems;
    this.failure.value = null;

    // One wrong field must not hold back the edits to all the others.
    const rest = plainCopy(this.draft.value as Entry<K>);
    const saved = this.stored.value?.entry;
    for (const { path } of error.problems) set(rest, path, get(before, path, get(saved, path)));
    if (await this.sendIfValid(rest, typing)) return;
    // Two figures are wrong, or one is blamed for another's change. The words can still be saved.
    await this.sendIfValid({ ...saved, ...pick(rest, DESCRIPTION as (keyof Entry<K>)[]) } as Entry<K>, typing);
  }

  private async sendIfValid(entry: Entry<K>, typing: string | undefined): Promise<boolean> {
    try {
      if (!isEqual(plainCopy(entry), this.stored.value?.entry)) await this.send(entry, typing);
      return true;
    } catch (thrown) {
      if (asCallError(thrown).kind !== 'invalid') throw thrown;
      return false;
    }
  }

  private async send(entry: Entry<K>, typing: string | undefined): Promise<void> {
    const revision = this.stored.value?.revision ?? 0;
    this.adopt(
      (await call(this.kind === 'armoury' ? 'armoury/save' : 'entry/save', {
        kind: this.kind,
        entry,
        revision,
        typing,
      })) as Stored<K>,
      entry,
    );
  }
}

function conflict(message: string): CallError {
  return new CallError({ kind: 'conflict', message, problems: [] });
}
