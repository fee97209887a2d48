// Prints what each .po file that it is given holds, as JSON. Python's library cannot read them.
import { readFileSync } from "node:fs";
import { po } from "gettext-parser";

const isUsable = ({ msgid, msgstr, comments }) =>
  msgid && msgstr.every(Boolean) && !comments?.flag?.includes("fuzzy");

function read(file) {
  const { headers, translations } = po.parse(readFileSync(file));
  const entries = Object.values(translations[""]).filter(isUsable);
  const table = (list, pick) => Object.fromEntries(list.map((each) => [each.msgid, pick(each)]));
  return {
    rule: headers["Plural-Forms"],
    messages: table(
      entries.filter((each) => !each.msgid_plural),
      ({ msgstr }) => msgstr[0],
    ),
    plurals: table(
      entries.filter((each) => each.msgid_plural),
      ({ msgstr }) => msgstr,
    ),
  };
}

console.log(JSON.stringify(process.argv.slice(2).map(read)));
