import { byId } from "../dom.js";
import { type Work, WorkStore } from "../storage.js";

const PAUSE_MS = 200;
const KEPT = "Your work is kept in this browser.";
const NOT_KEPT =
  "This browser does not let the page keep your work. It will be gone when you close the tab.";

/** Saves the work soon after each change, and says whether that succeeds. */
export class WorkKeeper {
  readonly #store = new WorkStore();
  readonly #note = byId("kept", HTMLElement);
  readonly #readWork: () => Work;
  #timer: number | undefined;
  #changes = 0;
  #savedChanges = 0;

  constructor(readWork: () => Work, startAnew: () => void) {
    this.#readWork = readWork;
    byId("forget", HTMLButtonElement).addEventListener("click", async () => {
      if (!confirm("Remove all your texts from this page and this browser?")) return;
      await this.#store.forgetAll();
      startAnew();
    });
  }

  /** Nothing is saved before this is done, or the empty page would replace the work. */
  async load(): Promise<Work | undefined> {
    const work = await this.#store.load();
    // A tab in the background may be discarded with no further event.
    document.addEventListener("visibilitychange", () => this.#saveAtOnce());
    window.addEventListener("pagehide", () => this.#saveAtOnce());
    window.addEventListener("beforeunload", (event) => {
      const { example, setAside } = this.#readWork();
      const hasOwnWork = example === "" || setAside.length > 0;
      if (hasOwnWork && this.#savedChanges < this.#changes) event.preventDefault();
    });
    return work;
  }

  markChanged(): void {
    this.#changes++;
    this.#note.ariaBusy = "true";
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => void this.#save(), PAUSE_MS);
  }

  #saveAtOnce(): void {
    this.#store.saveInTab(this.#readWork());
    void this.#save();
  }

  async #save(): Promise<void> {
    const changes = this.#changes;
    const isKept = await this.#store.save(this.#readWork(), () => changes === this.#changes);
    if (isKept) this.#savedChanges = changes;
    this.#note.ariaBusy = String(changes < this.#changes);
    this.#note.className = isKept ? "hint" : "bad";
    this.#note.textContent = isKept ? KEPT : NOT_KEPT;
  }
}
