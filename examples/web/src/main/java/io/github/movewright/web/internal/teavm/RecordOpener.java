package io.github.movewright.web.internal.teavm;

import io.github.movewright.web.internal.jdk.OpenRecord;
import java.util.List;
import org.teavm.jso.JSObject;
import org.teavm.model.AccessLevel;
import org.teavm.model.ClassHolder;
import org.teavm.model.ClassHolderTransformer;
import org.teavm.model.ClassHolderTransformerContext;
import org.teavm.model.ElementModifier;
import org.teavm.model.FieldHolder;
import org.teavm.model.MethodDescriptor;
import org.teavm.model.MethodHolder;
import org.teavm.model.ValueType;
import org.teavm.model.emit.ProgramEmitter;
import org.teavm.model.emit.ValueEmitter;

/** Makes records {@link OpenRecord}s, so that the engines can look into states in a page too. */
final class RecordOpener implements ClassHolderTransformer {
  private static final MethodDescriptor EQUALS =
      new MethodDescriptor("equals", Object.class, boolean.class);
  private static final MethodDescriptor HASH_CODE = new MethodDescriptor("hashCode", int.class);
  private static final MethodDescriptor COMPONENTS =
      new MethodDescriptor("componentsOfOpenRecord", Object[].class);

  @Override
  public void transformClass(ClassHolder type, ClassHolderTransformerContext context) {
    if (!Record.class.getName().equals(type.getParent()) || !hasGeneratedEquality(type)) {
      return;
    }
    List<FieldHolder> fields =
        type.getFields().stream()
            .filter(field -> !field.hasModifier(ElementModifier.STATIC))
            .toList();
    // An array of Java's objects cannot hold one of JavaScript's, such as an element of the page.
    ValueType foreign = ValueType.object(JSObject.class.getName());
    if (fields.stream()
        .anyMatch(field -> context.getHierarchy().isSuperType(foreign, field.getType(), false))) {
      return;
    }
    MethodHolder method = new MethodHolder(COMPONENTS);
    method.setLevel(AccessLevel.PUBLIC);
    type.addMethod(method);
    type.getInterfaces().add(OpenRecord.class.getName());

    ProgramEmitter code = ProgramEmitter.create(method, context.getHierarchy());
    ValueEmitter record = code.var(0, ValueType.object(type.getName()));
    ValueEmitter components = code.constructArray(Object.class, fields.size());
    for (int index = 0; index < fields.size(); index++) {
      FieldHolder field = fields.get(index);
      ValueEmitter value = record.getField(field.getName(), field.getType());
      components.setElement(
          index, field.getType() instanceof ValueType.Primitive ? value.box() : value);
    }
    components.returnValue();
  }

  // The same test as the engine makes by reflection.
  private static boolean hasGeneratedEquality(ClassHolder record) {
    return record.getMethod(EQUALS).hasModifier(ElementModifier.FINAL)
        && record.getMethod(HASH_CODE).hasModifier(ElementModifier.FINAL);
  }
}
