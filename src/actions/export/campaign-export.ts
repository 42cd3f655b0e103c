export * from "../../workbook/campaign-export";
