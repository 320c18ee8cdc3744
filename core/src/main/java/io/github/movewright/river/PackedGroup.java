package io.github.movewright.river;

import java.util.function.Predicate;

/** A group read straight from packed bits, so that asking a validator unpacks nothing. */
final class PackedGroup<T> extends Group<T> {
  private final BitFields<T> fields;
  private final long bits;

  PackedGroup(BitFields<T> fields, long bits) {
    super(fields.kinds);
    this.fields = fields;
    this.bits = bits;
  }

  @Override
  public boolean anyMatch(Predicate<? super T> test) {
    for (long rest = bits; rest != 0; ) {
      int kind = fields.firstKindIn(rest);
      if (test.test(kinds.get(kind))) {
        return true;
      }
      rest = fields.withoutFirstKind(rest, kind);
    }
    return false;
  }

  @Override
  int countAt(int kind) {
    return fields.count(bits, kind);
  }

  @Override
  int nextKind(int from) {
    long rest = fields.from(bits, from);
    return rest == 0 ? -1 : fields.firstKindIn(rest);
  }
}
