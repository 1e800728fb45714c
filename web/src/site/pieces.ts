// A file that is written a piece at a time. The browser may keep a Blob on disk, but not a string.

const BLOB_LENGTH = 500_000;

export class Pieces {
  readonly #blobs: Blob[] = [];
  #text = '';

  add(piece: string) {
    this.#text += piece;
    if (this.#text.length < BLOB_LENGTH) return;
    this.#blobs.push(new Blob([this.#text]));
    this.#text = '';
  }

  file(lastPiece: string, type: string): Blob {
    return new Blob([...this.#blobs, this.#text, lastPiece], { type });
  }
}
