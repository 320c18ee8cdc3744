package io.github.movewright.river;

/** A group read straight from packed bits, so that a long solution unpacks no arrays. */
final class PackedGroup<T> extends Group<T> {
  private final BitFields<T> fields;
  private final long bits;

  PackedGroup(BitFields<T> fields, long bits) {
    super(fields.kinds);
    this.fields = fields;
    this.bits = bits;
  }

  @Override
  int countAt(int kind) {
    return fields.count(bits, kind);
  }

  @Override
  int nextKind(int from) {
    return fields.nextKind(bits, from);
  }
}
