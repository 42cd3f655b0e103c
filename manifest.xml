<?xml version="1.0" encoding="UTF-8" standalone="yes"?>
<OfficeApp xmlns="http://schemas.microsoft.com/office/appforoffice/1.1" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xmlns:bt="http://schemas.microsoft.com/office/officeappbasictypes/1.0" xmlns:ov="http://schemas.microsoft.com/office/taskpaneappversionoverrides" xsi:type="TaskPaneApp">
  <Id>6f0c7d3e-52b1-4c8a-9b57-1d4e8a2f7c90</Id>
  <!-- The build fills this in. Excel may use its cached functions.json for a day, unless the version changes. -->
  <Version>0.0.0.0</Version>
  <ProviderName>Bardic Tales for Excel</ProviderName>
  <DefaultLocale>en-US</DefaultLocale>
  <DisplayName DefaultValue="Bardic Tales (development)"/>
  <Description DefaultValue="Character sheets, a campaign roster, skill packages and a fight tracker for the role-playing game Bardic Tales."/>
  <IconUrl DefaultValue="https://localhost:3000/assets/icon-32.png"/>
  <HighResolutionIconUrl DefaultValue="https://localhost:3000/assets/icon-64.png"/>
  <SupportUrl DefaultValue="https://localhost:3000/help/index.html"/>
  <Hosts>
    <Host Name="Workbook"/>
  </Hosts>
  <Requirements>
    <Sets DefaultMinVersion="1.1">
      <Set Name="SharedRuntime" MinVersion="1.1"/>
      <Set Name="ExcelApi" MinVersion="1.12"/>
    </Sets>
  </Requirements>
  <DefaultSettings>
    <SourceLocation DefaultValue="https://localhost:3000/taskpane.html"/>
  </DefaultSettings>
  <Permissions>ReadWriteDocument</Permissions>
  <VersionOverrides xmlns="http://schemas.microsoft.com/office/taskpaneappversionoverrides" xsi:type="VersionOverridesV1_0">
    <Hosts>
      <Host xsi:type="Workbook">
        <Runtimes>
          <Runtime resid="Taskpane.Url" lifetime="long"/>
        </Runtimes>
        <AllFormFactors>
          <!-- There is no Namespace. A function's own name needs three characters, which SL lacks, so each name carries the BT. prefix itself. -->
          <ExtensionPoint xsi:type="CustomFunctions">
            <Script>
              <SourceLocation resid="Functions.Script.Url"/>
            </Script>
            <Page>
              <SourceLocation resid="Taskpane.Url"/>
            </Page>
            <Metadata>
              <SourceLocation resid="Functions.Metadata.Url"/>
            </Metadata>
          </ExtensionPoint>
        </AllFormFactors>
        <DesktopFormFactor>
          <GetStarted>
            <Title resid="Product.Label"/>
            <Description resid="GetStarted.Description"/>
            <LearnMoreUrl resid="Help.Url"/>
          </GetStarted>
          <FunctionFile resid="Taskpane.Url"/>
          <ExtensionPoint xsi:type="PrimaryCommandSurface">
            <OfficeTab id="TabHome">
              <Group id="BardicTales.Group">
                <Label resid="Product.Label"/>
                <Icon>
                  <bt:Image size="16" resid="Icon.16"/>
                  <bt:Image size="32" resid="Icon.32"/>
                  <bt:Image size="80" resid="Icon.80"/>
                </Icon>
                <Control xsi:type="Button" id="BardicTales.OpenPane">
                  <Label resid="Product.Label"/>
                  <Supertip>
                    <Title resid="Product.Label"/>
                    <Description resid="OpenPane.Tooltip"/>
                  </Supertip>
                  <Icon>
                    <bt:Image size="16" resid="Icon.16"/>
                    <bt:Image size="32" resid="Icon.32"/>
                    <bt:Image size="80" resid="Icon.80"/>
                  </Icon>
                  <Action xsi:type="ShowTaskpane">
                    <SourceLocation resid="Taskpane.Url"/>
                  </Action>
                </Control>
                <Control xsi:type="Button" id="BardicTales.Character">
                  <Label resid="Character.Label"/>
                  <Supertip>
                    <Title resid="Character.Label"/>
                    <Description resid="Character.Tooltip"/>
                  </Supertip>
                  <Icon>
                    <bt:Image size="16" resid="Icon.16"/>
                    <bt:Image size="32" resid="Icon.32"/>
                    <bt:Image size="80" resid="Icon.80"/>
                  </Icon>
                  <Action xsi:type="ExecuteFunction">
                    <FunctionName>openCharacter</FunctionName>
                  </Action>
                </Control>
                <Control xsi:type="Button" id="BardicTales.Campaign">
                  <Label resid="Campaign.Label"/>
                  <Supertip>
                    <Title resid="Campaign.Label"/>
                    <Description resid="Campaign.Tooltip"/>
                  </Supertip>
                  <Icon>
                    <bt:Image size="16" resid="Icon.16"/>
                    <bt:Image size="32" resid="Icon.32"/>
                    <bt:Image size="80" resid="Icon.80"/>
                  </Icon>
                  <Action xsi:type="ExecuteFunction">
                    <FunctionName>openCampaign</FunctionName>
                  </Action>
                </Control>
                <Control xsi:type="Button" id="BardicTales.Packages">
                  <Label resid="Packages.Label"/>
                  <Supertip>
                    <Title resid="Packages.Label"/>
                    <Description resid="Packages.Tooltip"/>
                  </Supertip>
                  <Icon>
                    <bt:Image size="16" resid="Icon.16"/>
                    <bt:Image size="32" resid="Icon.32"/>
                    <bt:Image size="80" resid="Icon.80"/>
                  </Icon>
                  <Action xsi:type="ExecuteFunction">
                    <FunctionName>openPackages</FunctionName>
                  </Action>
                </Control>
                <Control xsi:type="Button" id="BardicTales.Fight">
                  <Label resid="Fight.Label"/>
                  <Supertip>
                    <Title resid="Fight.Label"/>
                    <Description resid="Fight.Tooltip"/>
                  </Supertip>
                  <Icon>
                    <bt:Image size="16" resid="Icon.16"/>
                    <bt:Image size="32" resid="Icon.32"/>
                    <bt:Image size="80" resid="Icon.80"/>
                  </Icon>
                  <Action xsi:type="ExecuteFunction">
                    <FunctionName>openFight</FunctionName>
                  </Action>
                </Control>
              </Group>
            </OfficeTab>
          </ExtensionPoint>
          <ExtensionPoint xsi:type="ContextMenu">
            <OfficeMenu id="ContextMenuCell">
              <Control xsi:type="Button" id="BardicTales.Explain">
                <Label resid="Explain.Label"/>
                <Supertip>
                  <Title resid="Explain.Label"/>
                  <Description resid="Explain.Tooltip"/>
                </Supertip>
                <Icon>
                  <bt:Image size="16" resid="Icon.16"/>
                  <bt:Image size="32" resid="Icon.32"/>
                  <bt:Image size="80" resid="Icon.80"/>
                </Icon>
                <Action xsi:type="ExecuteFunction">
                  <FunctionName>explainCell</FunctionName>
                </Action>
              </Control>
            </OfficeMenu>
          </ExtensionPoint>
        </DesktopFormFactor>
      </Host>
    </Hosts>
    <Resources>
      <bt:Images>
        <bt:Image id="Icon.16" DefaultValue="https://localhost:3000/assets/icon-16.png"/>
        <bt:Image id="Icon.32" DefaultValue="https://localhost:3000/assets/icon-32.png"/>
        <bt:Image id="Icon.80" DefaultValue="https://localhost:3000/assets/icon-80.png"/>
      </bt:Images>
      <bt:Urls>
        <bt:Url id="Taskpane.Url" DefaultValue="https://localhost:3000/taskpane.html"/>
        <bt:Url id="Functions.Script.Url" DefaultValue="https://localhost:3000/functions.js"/>
        <bt:Url id="Functions.Metadata.Url" DefaultValue="https://localhost:3000/functions.json"/>
        <bt:Url id="Help.Url" DefaultValue="https://localhost:3000/help/index.html"/>
      </bt:Urls>
      <bt:ShortStrings>
        <bt:String id="Product.Label" DefaultValue="Bardic Tales"/>
        <bt:String id="Character.Label" DefaultValue="Character"/>
        <bt:String id="Campaign.Label" DefaultValue="Campaign"/>
        <bt:String id="Packages.Label" DefaultValue="Packages"/>
        <bt:String id="Fight.Label" DefaultValue="Fight"/>
        <bt:String id="Explain.Label" DefaultValue="Explain this cell"/>
      </bt:ShortStrings>
      <bt:LongStrings>
        <bt:String id="GetStarted.Description" DefaultValue="Choose Bardic Tales on the Home tab to import a character, or type =BT. in any cell."/>
        <bt:String id="OpenPane.Tooltip" DefaultValue="Import characters, design packages, keep the roster and run fights."/>
        <bt:String id="Character.Tooltip" DefaultValue="See how a figure is worked out, roll dice, and choose what to buy."/>
        <bt:String id="Campaign.Tooltip" DefaultValue="Roll for the group, end the evening, and share with players."/>
        <bt:String id="Packages.Tooltip" DefaultValue="Design, compare and apply skill packages."/>
        <bt:String id="Fight.Tooltip" DefaultValue="Run a fight count by count, or simulate its odds."/>
        <bt:String id="Explain.Tooltip" DefaultValue="Show what this cell means, and how its number is worked out."/>
      </bt:LongStrings>
    </Resources>
  </VersionOverrides>
</OfficeApp>
