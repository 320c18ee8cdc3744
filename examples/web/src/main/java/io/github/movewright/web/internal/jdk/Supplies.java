package io.github.movewright.web.internal.jdk;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks a static method as the body of the JDK's method of the same name. Unless that is static
 * too, the first parameter is its {@code this}. A call of a supplied method from the class that
 * supplies it gets TeaVM's own, as if through {@code super}.
 */
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.METHOD)
public @interface Supplies {
  /** The JDK's classes that get the method. */
  Class<?>[] value() default {};

  /** The name of a class of TeaVM's own that gets the method, which is not static. */
  String inTeaVm() default "";

  /** Whether the method is a static one that only TeaVM's class has. */
  boolean isPrivateStatic() default false;
}
