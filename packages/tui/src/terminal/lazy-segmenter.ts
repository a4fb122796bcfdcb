// The build puts this in the place of `Intl.Segmenter`. Several of Ink's packages make one as they
// load, and making the first loads Unicode's tables, which a first frame never needs.
class LazySegmenter {
  readonly #make: () => Intl.Segmenter;
  #segmenter: Intl.Segmenter | undefined;

  constructor(locale?: string, options?: Intl.SegmenterOptions) {
    this.#make = () => new globalThis.Intl.Segmenter(locale, options);
  }

  segment(text: string): Intl.Segments {
    this.#segmenter ??= this.#make();
    return this.#segmenter.segment(text);
  }
}

export { LazySegmenter as 'Intl.Segmenter' };
