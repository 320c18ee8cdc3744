package io.github.movewright.river;

import io.github.movewright.game.internal.FirstAnswers;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The verdicts of the rules for every bank, and of those for one bank only. */
final class PackedBankRules<T> {
  final PackedRuleCache<T> anywhere;

  private final List<PackedRuleCache<T>> local = new ArrayList<>();

  PackedBankRules(
      PackedLayout<T> layout,
      List<NamedRule.OnBank<T>> rules,
      List<FirstAnswers<Group<T>>> answers) {
    anywhere = among(rules, null, layout, answers);
    for (Bank bank : Bank.values()) {
      local.add(among(rules, bank, layout, answers));
    }
  }

  PackedRuleCache<T> only(Bank bank) {
    return local.get(bank.ordinal());
  }

  boolean allows(Bank bank, long group) {
    return anywhere.on(group) == PackedRuleCache.ALLOWED
        && only(bank).on(group) == PackedRuleCache.ALLOWED;
  }

  private static <T> PackedRuleCache<T> among(
      List<NamedRule.OnBank<T>> rules,
      @Nullable Bank only,
      PackedLayout<T> layout,
      List<FirstAnswers<Group<T>>> answers) {
    List<NamedRule.OnBank<T>> chosen = new ArrayList<>(rules);
    chosen.removeIf(rule -> rule.only() != only);
    return new PackedRuleCache<>(layout, chosen, answers);
  }
}
