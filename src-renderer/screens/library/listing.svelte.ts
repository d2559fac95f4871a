import type { Shift } from '../../../src-shared/library-order.ts';
import type { ImportProgress, LibraryQuery, LibraryOverview } from '../../../src-shared/library.ts';
import { errorText } from '../../../src-shared/text/index.ts';
import { call, on } from '../../services/api.ts';

/** A list that is sorted or filtered by rating follows the rater no more often than this. */
const REORDER_MS = 2500;
const NONE: ReadonlySet<number> = new Set();
const FIRST_QUERY: LibraryQuery = { sort: 'order', descending: false };

const dependsOnRatings = ({ sort, level, technique }: LibraryQuery): boolean =>
  ['level', 'technique', 'rating'].includes(sort) || level !== undefined || technique !== undefined;

/** What the screen shows of the Library. It outlives the screen, so that people find their place again. */
class Listing {
  overview = $state.raw<LibraryOverview>();
  importing = $state.raw<ImportProgress | null>(null);
  query = $state.raw(FIRST_QUERY);
  /** Of every entry that matches the query, in order. */
  ids = $state.raw<Uint32Array>();
  selected = $state.raw<ReadonlySet<number>>(NONE);
  scrollTop = 0;
  /** Grows whenever entries that were fetched earlier may be out of date. */
  revision = $state(0);
  loadError = $state<string>();
  #asked = 0;
  #reorder: number | undefined;

  /** The selected entries in the list's order. */
  readonly chosen = $derived(
    this.selected.size > 0 && this.ids
      ? this.ids.filter((id) => this.selected.has(id))
      : new Uint32Array(),
  );

  get collection(): LibraryOverview['collections'][number] | undefined {
    return this.overview?.collections.find(({ id }) => id === this.query.collection);
  }

  get isFiltered(): boolean {
    const { kind, level, technique, played, search } = this.query;
    return [kind, level, technique, played, search].some((filter) => filter !== undefined);
  }

  /** Follows main until the returned function is called. */
  watch(): () => void {
    void this.reload();
    const stops = [
      on('library.importing', (progress) => (this.importing = progress)),
      on(
        'library.changed',
        (what) => void (what === 'contents' ? this.reload() : this.#followRatings()),
      ),
    ];
    return () => {
      stops.forEach((stop) => stop());
      clearTimeout(this.#reorder);
      this.#reorder = undefined;
    };
  }

  async reload(): Promise<void> {
    try {
      await this.#count();
      this.#forgetWhatIsGone();
      await this.#find();
      this.loadError = undefined;
    } catch (error) {
      this.loadError = errorText(error);
    }
  }

  async changeQuery(change: Partial<LibraryQuery>): Promise<void> {
    this.query = { ...this.query, ...change };
    if ('collection' in change) this.selected = NONE;
    await this.#find();
  }

  /** Shows a whole collection, or with none the whole Library. */
  async showAll(collection = this.query.collection): Promise<void> {
    await this.changeQuery({
      collection,
      kind: undefined,
      level: undefined,
      technique: undefined,
      played: undefined,
      search: undefined,
    });
  }

  /** Moves the selected puzzles in their collection, and lists it in its own order to show that. */
  async shift(shift: Shift): Promise<void> {
    const { collection, sort, descending } = this.query;
    if (collection === undefined) return;
    await call('library.reorder', { collection, ids: this.chosen, shift });
    if (sort !== 'order' || descending) await this.changeQuery(FIRST_QUERY);
    else await this.#find();
  }

  /** Makes the order that is shown the collection's own. */
  async keepOrder(): Promise<void> {
    const { collection } = this.query;
    if (collection === undefined || !this.ids) return;
    await call('library.reorder', { collection, ids: this.ids, shift: 'top' });
    await this.changeQuery(FIRST_QUERY);
  }

  /** A query is replaced only if it must be, since a new one starts the list at the top. */
  #forgetWhatIsGone(): void {
    const { collection, kind } = this.query;
    const kinds = this.overview?.kinds ?? [];
    if (collection !== undefined && !this.collection)
      this.query = { ...this.query, collection: undefined };
    if (kind && (kinds.length < 2 || !kinds.includes(kind)))
      this.query = { ...this.query, kind: undefined };
  }

  async #count(): Promise<void> {
    this.overview = await call('library.overview');
    this.importing = this.overview.importing;
    this.revision++;
  }

  async #find(): Promise<void> {
    const asked = ++this.#asked;
    const ids = await call('library.find', this.query);
    if (asked === this.#asked) this.ids = ids;
  }

  async #followRatings(): Promise<void> {
    await this.#count();
    if (!dependsOnRatings(this.query)) return;
    if (this.overview?.unrated === 0) return this.#find();
    this.#reorder ??= setTimeout(() => {
      this.#reorder = undefined;
      void this.#find();
    }, REORDER_MS);
  }
}

export const listing = new Listing();
