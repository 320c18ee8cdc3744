package io.github.movewright.river;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The verdicts of the rules for every bank, and of those for one bank only. */
final class BankVerdicts<T> {
  final Verdicts<T> anywhere;

  private final List<Verdicts<T>> local;

  BankVerdicts(BitFields<T> fields, List<Rule.OnBank<T>> rules) {
    anywhere = among(rules, null, fields);
    local = Stream.of(Bank.values()).map(bank -> among(rules, bank, fields)).toList();
  }

  Verdicts<T> only(Bank bank) {
    return local.get(bank.ordinal());
  }

  boolean allows(Bank bank, long group) {
    return anywhere.on(group) == Verdicts.ALLOWED && only(bank).on(group) == Verdicts.ALLOWED;
  }

  private static <T> Verdicts<T> among(
      List<Rule.OnBank<T>> rules, @Nullable Bank only, BitFields<T> fields) {
    return new Verdicts<>(fields, rules.stream().filter(rule -> rule.only() == only).toList());
  }
}
