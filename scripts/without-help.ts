import ts from "typescript";

const DECLARING_FILES = /functions[\\/](topics[\\/]|parameters)|house-rule-list/;
const HELP_FIELDS = ["description", "keywords", "example"];

const calleeOf = (node: ts.Node): string => (ts.isCallExpression(node) ? node.expression.getText() : "");

/** A field of the object that is passed to `define`. */
function isHelpField(node: ts.Node): boolean {
  return (
    ts.isPropertyAssignment(node) &&
    HELP_FIELDS.includes(node.name.getText()) &&
    calleeOf(node.parent.parent) === "define"
  );
}

/** The sentence with which a parameter or a house rule is declared. One inside a function's body may be a message. */
function isDeclaredSentence(node: ts.Node): boolean {
  if (!ts.isStringLiteral(node) || !node.text.endsWith(".")) return false;
  const isDescription = ts.isPropertyAssignment(node.parent) && node.parent.name.getText() === "description";
  return isDescription || (calleeOf(node.parent) !== "" && !ts.findAncestor(node, ts.isFunctionLike));
}

/** Leaves the help on functions and house rules out of functions.js, which only calculates. Excel has it from functions.json. */
export const withoutHelp: ts.TransformerFactory<ts.SourceFile> = (context) => {
  function visit(node: ts.Node): ts.Node | undefined {
    if (isHelpField(node)) return undefined;
    return isDeclaredSentence(node) ? ts.factory.createStringLiteral("") : ts.visitEachChild(node, visit, context);
  }
  return (source) => (DECLARING_FILES.test(source.fileName) ? ts.visitEachChild(source, visit, context) : source);
};
