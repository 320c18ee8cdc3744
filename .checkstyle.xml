<?xml version="1.0"?>
<!DOCTYPE module PUBLIC "-//Checkstyle//DTD Checkstyle Configuration 1.3//EN"
    "https://checkstyle.org/dtds/configuration_1_3.dtd">
<!-- Layout is the formatter's job; these rules are about names, size, Javadoc and likely faults. -->
<module name="Checker">
  <property name="charset" value="UTF-8"/>
  <module name="FileLength">
    <property name="max" value="400"/>
  </module>
  <module name="SuppressionSingleFilter">
    <property name="checks" value="MissingJavadoc"/>
    <property name="files" value="[\\/]src[\\/]test[\\/]"/>
  </module>
  <module name="RegexpMultiline">
    <property name="format" value="@Property(?!\([^)]*seed)\b"/>
    <property name="message" value="Give the property a seed, so that every run checks the same cases."/>
    <property name="id" value="seeded"/>
  </module>
  <module name="SuppressionSingleFilter">
    <property name="id" value="seeded"/>
    <property name="files" value="[\\/]starter[\\/]|[\\/]src[\\/]main[\\/]"/>
  </module>
  <!-- A method of probes is a table of cases, and IEEEremainder is the JDK's name. -->
  <module name="SuppressionSingleFilter">
    <property name="checks" value="MethodLength"/>
    <property name="files" value="Probes\.java"/>
  </module>
  <module name="SuppressionSingleFilter">
    <property name="message" value="IEEEremainder"/>
  </module>
  <module name="TreeWalker">
    <module name="AvoidStarImport"/>
    <module name="UnusedImports"/>
    <module name="UnusedLocalVariable"/>
    <module name="OneTopLevelClass"/>
    <module name="OuterTypeFilename"/>
    <module name="PackageName"/>
    <module name="TypeName"/>
    <module name="MethodName"/>
    <module name="ConstantName"/>
    <module name="MemberName"/>
    <module name="ParameterName"/>
    <module name="LocalVariableName"/>
    <module name="NeedBraces"/>
    <module name="ModifierOrder"/>
    <module name="EmptyStatement"/>
    <module name="EmptyCatchBlock"/>
    <module name="EqualsHashCode"/>
    <module name="FallThrough"/>
    <module name="StringLiteralEquality"/>
    <module name="SimplifyBooleanExpression"/>
    <module name="SimplifyBooleanReturn"/>
    <module name="MultipleVariableDeclarations"/>
    <module name="UpperEll"/>
    <module name="MethodLength">
      <property name="max" value="60"/>
    </module>
    <module name="TodoComment">
      <property name="format" value="TODO|FIXME"/>
    </module>
    <module name="MissingJavadocType">
      <property name="scope" value="protected"/>
    </module>
    <module name="MissingJavadocMethod">
      <property name="scope" value="protected"/>
      <property name="allowedAnnotations" value="Override,Benchmark,Setup,TearDown"/>
    </module>
  </module>
</module>
