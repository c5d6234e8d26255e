import { Dashboard } from '../frame/dashboard';
import { DirectoryEntry } from '../frame/directory-entry';
import { KudosEntry } from '../frame/kudos-entry';
import { researcherMenu } from '../frame/menus';
import { PlatformSwitcher } from '../frame/platform-switcher';
import { SideMenu } from '../frame/side-menu';

export function ResearcherLayout() {
  const menu = (
    <>
      <SideMenu entries={researcherMenu} />
      <KudosEntry />
      <DirectoryEntry />
      <PlatformSwitcher />
    </>
  );
  return <Dashboard menu={menu} />;
}
