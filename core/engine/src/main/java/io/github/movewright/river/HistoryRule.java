package io.github.movewright.river;

import static java.util.Objects.requireNonNull;

import java.util.function.BiFunction;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A {@link HistoryValidator} with the value that it starts from, and words for its values. {@link
 * Validators} has ready-made ones.
 *
 * @param <T> a member of the cast
 * @param <H> what is remembered
 */
public final class HistoryRule<T, H> {
  /** Takes a value, and what people call each member. */
  final @Nullable BiFunction<H, Function<T, String>, String> words;

  private final H start;
  private final HistoryValidator<T, H> validator;

  private HistoryRule(
      H start,
      HistoryValidator<T, H> validator,
      @Nullable BiFunction<H, Function<T, String>, String> words) {
    this.start = start;
    this.validator = validator;
    this.words = words;
  }

  /**
   * Returns the rule that remembers {@code start} before the first crossing.
   *
   * @throws IllegalArgumentException if that is an array, which equals no other
   */
  public static <T, H> HistoryRule<T, H> of(H start, HistoryValidator<T, H> validator) {
    if (requireNonNull(start, "a rule cannot remember null").getClass().isArray()) {
      throw new IllegalArgumentException(
          "a rule cannot remember an array, which equals no other; use a List or a record");
    }
    return new HistoryRule<>(start, requireNonNull(validator, "validator"), null);
  }

  /** Returns this rule with words for what it remembers, such as {@code 2 trips left}. */
  public HistoryRule<T, H> withWords(Function<? super H, String> words) {
    requireNonNull(words, "words");
    return withWordsAndNames((value, names) -> words.apply(value));
  }

  HistoryRule<T, H> withWordsAndNames(BiFunction<H, Function<T, String>, String> words) {
    return new HistoryRule<>(start, validator, words);
  }

  /** Returns what is remembered before the first crossing. */
  public H start() {
    return start;
  }

  /** Returns the validator. */
  public HistoryValidator<T, H> validator() {
    return validator;
  }
}
