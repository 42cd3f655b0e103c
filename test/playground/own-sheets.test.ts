import * as SheetJS from "@e965/xlsx";
import { strFromU8, unzipSync } from "fflate";
import { createHeadlessGrid } from "../../playground/headless";
import { readXlsx } from "../../playground/xlsx/read";
import { writeXlsx } from "../../playground/xlsx/write";
import { excelFile, extension, tableXml, XM } from "../support/excel-shapes";

const LOOT = [
  ["Item", "Worth"],
  ["Ring", 120],
  ["Cloak", 30],
  ["Gem", 500],
];

/** Opens a file, calculates it, lets `use` work in it, and saves it. */
async function throughPlayground(file, use?) {
  const { data, lost } = await readXlsx(file);
  const grid = createHeadlessGrid({}, data);
  await grid.settle();
  await use?.(grid.sheets);
  await grid.settle();
  const { bytes, leftOut } = await writeXlsx(grid.contents());
  grid.dispose();
  const parts = unzipSync(bytes);
  const part = (path) => strFromU8(parts[`xl/${path}`]);
  const book = SheetJS.read(bytes, { cellNF: true, cellStyles: true });
  return { lost: [...lost, ...leftOut], sheets: book.Sheets, part, sheet: part("worksheets/sheet1.xml") };
}

test("drop-downs and highlights that read another sheet are kept", async () => {
  const highlight = `<x14:conditionalFormattings><x14:conditionalFormatting ${XM}>
    <x14:cfRule type="expression" priority="1" id="{00000000-000E-0000-0000-000001000000}"><xm:f>B2&gt;Lists!$B$1</xm:f>
    <x14:dxf><font><b/><i val="0"/><color rgb="FF9C0006"/></font><fill><patternFill><bgColor theme="4"/></patternFill></fill></x14:dxf>
    </x14:cfRule><xm:sqref>B2:B4</xm:sqref></x14:conditionalFormatting></x14:conditionalFormattings>`;
  const list = `<x14:dataValidations count="1" ${XM}><x14:dataValidation type="list" allowBlank="1" showErrorMessage="1">
    <x14:formula1><xm:f>Lists!$A$1:$A$3</xm:f></x14:formula1><xm:sqref>A2:A4</xm:sqref></x14:dataValidation></x14:dataValidations>`;
  const bounds = `<dataValidations count="1"><dataValidation type="whole" errorStyle="warning" showInputMessage="1" showErrorMessage="1"
    prompt="In gold" sqref="B2:B4"><formula1>0</formula1><formula2>$D$1</formula2></dataValidation></dataValidations>`;
  const after = `${bounds}<extLst>${extension("78C0D931-6437-407d-A8EE-F0AAD7539E65", highlight)}${extension("CCE6A557-97BC-4b89-ADB6-D9C93CAAB3DF", list)}</extLst>`;
  const { lost, sheet, part } = await throughPlayground(
    excelFile({ Loot: { rows: LOOT, after }, Lists: { rows: [["Ring", 100], ["Cloak"], ["Gem"]] } }),
  );
  expect(lost).toEqual([]);
  expect(sheet).toMatch(/type="list"[^>]*showErrorMessage="1" sqref="A2:A4"><formula1>Lists!\$A\$1:\$A\$3</);
  expect(sheet).toMatch(/type="whole"[^>]*prompt="In gold"[^>]*"warning".*?<formula1>0<\/formula1><formula2>\$D\$1</);
  expect(sheet).toMatch(/sqref="B2:B4"><cfRule type="expression" dxfId="0"[^>]*><formula>B2&gt;Lists!\$B\$1</);
  expect(part("styles.xml")).toMatch(/<dxf><font><b\/><color rgb="FF9C0006"\/>.*<bgColor rgb="FF156082"\/>/);
});

test("formulas that name a table read the same cells as plain ranges", async () => {
  const formulas = {
    "SUM(Loot[Worth])": ["SUM('GM''s loot'!$B$2:$B$4)", 650],
    "ROWS(Loot)+ROWS(Loot[])+ROWS(Loot[#All])": [expect.any(String), 3 + 3 + 5],
    "Loot[[#Totals],[Worth]]": ["'GM''s loot'!$B$5", 650],
    "SUM(Loot[[Worth]:[Share '#]])": ["SUM('GM''s loot'!$B$2:$C$4)", 650 + 325],
    'Loot[[#Headers],[Item]]&amp;" of Loot[Worth]"': [`'GM''s loot'!$A$1&" of Loot[Worth]"`, "Item of Loot[Worth]"],
    "MAX(worths)": ["MAX(worths)", 500],
  };
  const share = { f: "Loot[[#This Row],[Worth]]/2", v: 0 };
  const rows = [
    ...LOOT.map((row, index) => [...row, index ? share : "Share #"]),
    ["Total", { f: "SUBTOTAL(109,[Worth])", v: 0 }],
  ];
  const list = `<dataValidations><dataValidation type="list" sqref="B1"><formula1>INDIRECT("Loot[Item]")</formula1></dataValidation></dataValidations>`;
  const { lost, sheets, sheet } = await throughPlayground(
    excelFile(
      {
        Sums: { rows: Object.keys(formulas).map((f) => [{ f, v: 0 }]), after: list },
        "GM's loot": {
          rows,
          after: '<tableParts><tablePart r:id="rId1"/></tableParts>',
          links: [["table", "../tables/table1.xml"]],
        },
      },
      {
        names: '<definedName name="worths">Loot[Worth]</definedName>',
        parts: {
          "xl/tables/table1.xml": tableXml("Loot", "A1:C5", ["Item", "Worth", "Share #"], {
            attributes: 'totalsRowCount="1"',
          }),
        },
      },
    ),
  );
  expect(lost).toEqual(["tables (their cells and formulas are kept)"]);
  expect(Object.keys(formulas).map((_, row) => [sheets.Sums[`A${row + 1}`].f, sheets.Sums[`A${row + 1}`].v])).toEqual(
    Object.values(formulas),
  );
  expect(sheets["GM's loot"].C3).toMatchObject({ f: "$B3/2", v: 15 });
  expect(sheet).toMatch(/<formula1>[^<]*loot[^<]*!\$A\$2:\$A\$4</);
});

test("links are kept, and so is a linked cell's number or formula", async () => {
  const after = `<hyperlinks><hyperlink ref="A1" r:id="rId1" location="north" tooltip="The map"/><hyperlink ref="B1" r:id="rId2"/>
    <hyperlink ref="C1" location="'Old loot'!B2" display="Loot"/><hyperlink ref="D1" location="hoard"/></hyperlinks>`;
  const links = ["https://example.org/map?a=1&amp;b=2", "https://example.org/prices"].map((url) => ["hyperlink", url]);
  const { lost, sheets, part } = await throughPlayground(
    excelFile(
      { Links: { rows: [["Map", { f: "D1*2", v: 14 }, "Loot", 7]], after, links }, "Old loot": { rows: LOOT } },
      { names: `<definedName name="hoard">'Old loot'!$B$4</definedName>` },
    ),
    (book) => void book.getSheetByName("Links").getRange("D1").setValue(8),
  );
  expect(lost).toEqual([]);
  expect(sheets.Links).toMatchObject({
    A1: { v: "Map", l: { Tooltip: "The map" } },
    B1: { f: "D1*2", v: 16, l: { Target: "https://example.org/prices" } },
    C1: { v: "Loot", l: { Target: "#'Old loot'!B2" } },
    D1: { v: 8, l: { Target: "#hoard" } },
  });
  expect(part("worksheets/_rels/sheet1.xml.rels")).toContain('Target="https://example.org/map?a=1&amp;b=2#north"');
});

test("escapes in a number format, and the theme's own colours, are kept", async () => {
  const numberFormat = String.raw`0\ \g\p`;
  const file = excelFile(
    {
      Loot: {
        rows: [
          [
            { v: 12, s: 1 },
            { v: 1, s: 2 },
          ],
        ],
      },
    },
    { numberFormat },
  );
  const { lost, sheets } = await throughPlayground(file);
  expect([lost, sheets.Loot.A1.z, sheets.Loot.A1.w, sheets.Loot.B1.s.fgColor.rgb]).toEqual([
    [],
    numberFormat,
    "12 gp",
    "156082",
  ]);
});

describe("a filter", () => {
  const filtered = (criteria) =>
    excelFile({
      Loot: {
        rows: LOOT.map((row) => [null, ...row]),
        rowAttributes: { 3: 'hidden="1"' },
        after: `<autoFilter ref="B1:C4">${criteria}</autoFilter>`,
      },
    });
  const hiddenRows = (sheet) => [...sheet.matchAll(/<row r="(\d+)"[^>]*hidden="1"/g)].map(([, row]) => Number(row));

  test.each([
    '<filterColumn colId="0"><filters blank="1"><filter val="Ring"/><filter val="Gem"/></filters></filterColumn>',
    '<filterColumn colId="1"><customFilters and="1"><customFilter operator="greaterThan" val="100"/><customFilter operator="lessThan" val="900"/></customFilters></filterColumn>',
  ])("keeps its criteria and its name, and can show its rows again: %#", async (criteria) => {
    const { lost, sheet, part } = await throughPlayground(filtered(criteria));
    expect([lost, hiddenRows(sheet)]).toEqual([[], [3]]);
    expect(sheet).toContain(`<autoFilter ref="B1:C4">${criteria}</autoFilter>`);
    expect(part("workbook.xml").replaceAll("&apos;", "'")).toContain(
      `<definedName name="_xlnm._FilterDatabase" localSheetId="0" hidden="1">'Loot'!$B$1:$C$4<`,
    );
    const cleared = await throughPlayground(
      filtered(criteria),
      (book) => void book.getActiveSheet().getFilter().removeFilterCriteria(),
    );
    expect(hiddenRows(cleared.sheet)).toEqual([]);
  });

  test("that cannot be kept is named, and leaves no row hidden", async () => {
    const { lost, sheet } = await throughPlayground(
      filtered('<filterColumn colId="1"><top10 val="2" filterVal="120"/></filterColumn>'),
    );
    expect([lost, hiddenRows(sheet)]).toEqual([['a filter on "Loot" (its rows are shown)'], []]);
  });
});

test("columns keep their groups and formats, which a new entry takes and a cell with its own does not", async () => {
  const before = `<sheetPr><outlinePr summaryRight="0"/></sheetPr><cols><col min="2" max="2" width="12" style="1" outlineLevel="1"/>
    <col min="40" max="41" width="9" hidden="1" outlineLevel="2"/></cols>`;
  const file = excelFile({
    Loot: {
      before,
      rows: [
        ["Ring", { v: 1, s: 1 }],
        ["Gem", { v: 2, s: 2 }],
      ],
    },
  });
  const { lost, sheets, sheet } = await throughPlayground(
    file,
    (book) => void book.getActiveSheet().getRange("B9").setValue(3),
  );
  expect([lost, ["B1", "B2", "B9"].map((cell) => sheets.Loot[cell].w)]).toEqual([[], ["1.0", "2", "3.0"]]);
  expect(sheet).toMatch(/<col min="2" max="2" width="12" style="\d+" outlineLevel="1" customWidth/);
  expect(sheet).toMatch(/<col min="40" max="41" width="9" hidden="1" outlineLevel="2"/);
  expect(sheet).toContain('summaryRight="0"');
});

test("a sheet prints as it did", async () => {
  const after = `<pageMargins left="0.25" right="0.25" top="1" bottom="1" header="0.3" footer="0.3"/>
    <pageSetup paperSize="9" scale="80" orientation="landscape"/><headerFooter><oddFooter>Page &amp;P</oddFooter></headerFooter>`;
  const names = `<definedName name="_xlnm.Print_Titles" localSheetId="0">Loot!$A:$A,Loot!$1:$1</definedName>
    <definedName name="_xlnm.Print_Area" localSheetId="0">Loot!$A$1:$B$2,Loot!$A$4:$B$4</definedName>`;
  const { lost, sheet, part } = await throughPlayground(excelFile({ Loot: { rows: LOOT, after } }, { names }));
  expect(lost).toEqual([]);
  expect(sheet).toMatch(
    /left="0.25".*<pageSetup paperSize="9" orientation="landscape" scale="80"\/>.*<oddFooter>Page &amp;P</,
  );
  expect(sheet).not.toContain("fitToPage");
  expect(part("workbook.xml").replace(/'|&apos;/g, "")).toMatch(
    />Loot!\$A\$1:\$B\$2,Loot!\$A\$4:\$B\$4<.*>Loot!\$A:\$A,Loot!\$1:\$1</,
  );
});

const drawing = (content) => ({
  "xl/drawings/drawing1.xml": `<xdr:wsDr xmlns:xdr="http://schemas.openxmlformats.org/drawingml/2006/spreadsheetDrawing">${content}</xdr:wsDr>`,
});
const inExtension = (content) => `<extLst>${extension("05C60535-1F16-4fd2-B633-F4F36F0B64E0", content)}</extLst>`;

test.each([
  [[], '<drawing r:id="rId1"/>', drawing("")],
  [
    ["pictures and shapes"],
    '<drawing r:id="rId1"/>',
    drawing('<xdr:twoCellAnchor><xdr:sp macro=""/></xdr:twoCellAnchor>'),
  ],
  [["sparklines"], inExtension("<x14:sparklineGroups><x14:sparklineGroup/></x14:sparklineGroups>"), {}],
  [
    ["protection", "page breaks"],
    '<sheetProtection sheet="1"/><rowBreaks count="1"><brk id="2" man="1"/></rowBreaks>',
    {},
  ],
  [
    ["notes and comments"],
    '<legacyDrawing r:id="rId1"/>',
    { "xl/comments1.xml": "<comments/>", "xl/drawings/vmlDrawing1.vml": "<xml/>" },
  ],
  [
    ["mixed formats within a cell"],
    "",
    { "xl/sharedStrings.xml": "<sst><si><r><rPr><b/></rPr><t>A</t></r></si></sst>" },
  ],
  [
    ['some conditional formats on "Loot"'],
    '<conditionalFormatting sqref="B2:B4"><cfRule type="iconSet" priority="1"><iconSet/></cfRule></conditionalFormatting>',
    {},
  ],
  [['"holograms" (a feature that it does not know)'], inExtension('<x14:holograms count="1"/>'), {}],
  [['"scents" (a feature that it does not know)'], "", { "xl/scents/scent1.xml": "<scent/>" }],
])("what is not kept is named: %j", async (named, after, parts) => {
  expect((await readXlsx(excelFile({ Loot: { rows: LOOT, after } }, { parts }))).lost).toEqual(named);
});

test("a file with one bit flipped is refused", async () => {
  const file = excelFile({ Loot: { rows: LOOT } });
  file[Buffer.from(file).indexOf("xl/worksheets/sheet1.xml") + 60] ^= 1;
  await expect(readXlsx(file)).rejects.toThrow("It is damaged.");
});
