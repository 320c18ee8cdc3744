package io.github.movewright.benchmarks;

import java.lang.annotation.ElementType;
import java.lang.annotation.Repeatable;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** Puts a benchmark of ours into the table, once for each combination of its parameters. */
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.METHOD)
@Repeatable(Row.Rows.class)
public @interface Row {
  /** What is measured. */
  String value();

  /** Benchmarks of the same class to compare with; the fastest of them counts. */
  String[] against() default {};

  /** The least ratio of their time to ours that each row should reach; 0 for none. */
  double target() default 0;

  /** The least geometric mean of the ratios; above 0, it adds a row for that mean. */
  double meanTarget() default 0;

  /** Several rows of one benchmark. */
  @Retention(RetentionPolicy.RUNTIME)
  @Target(ElementType.METHOD)
  @interface Rows {
    /** The rows. */
    Row[] value();
  }
}
