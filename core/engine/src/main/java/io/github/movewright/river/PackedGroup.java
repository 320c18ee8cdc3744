package io.github.movewright.river;

/** A group read straight from packed bits, so that a long solution unpacks no arrays. */
final class PackedGroup<T> extends Group<T> {
  private final PackedLayout<T> layout;
  private final long bits;

  PackedGroup(PackedLayout<T> layout, long bits) {
    super(layout.kinds);
    this.layout = layout;
    this.bits = bits;
  }

  @Override
  int countAt(int kind) {
    return layout.count(bits, kind);
  }

  @Override
  int nextKind(int from) {
    return layout.nextKind(bits, from);
  }
}
