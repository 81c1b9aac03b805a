import type { Rule } from "../types.ts";
import { CODE_HOSTS } from "./scopes.ts";
import { site } from "./site.ts";

const DOCUMENT = "1AbCdEfGhIjKlMnOpQrStUvWxYz0123456789abcdefg";
const HEX = "0123456789abcdef0123456789abcdef";
const UUID = "01234567-89ab-cdef-0123-456789abcdef";

/** Code, documents and job boards. */
export function work(): Rule[] {
  const github = site("github.com");
  const accounts = ["", "/u/{:digits}"];
  return [
    {
      id: "key-github-files",
      description: "Owner and repository have no case; a branch and a file have.",
      hosts: github,
      key: { match: "/{owner}/{repository}/{rest:any}", as: "/{owner:lower}/{repository:lower}/{rest}" },
      examples: [
        {
          url: "https://github.com/Ann/Repo/blob/main/README.md",
          same: ["https://github.com/ann/repo/blob/main/README.md#L3"],
          different: ["https://github.com/ann/repo/blob/main/readme.md"],
        },
      ],
    },
    {
      id: "key-github-repository",
      hosts: github,
      key: {
        match: ["/{owner}/{repository}.git", "/{owner}/{repository}"],
        as: "/{owner:lower}/{repository:lower}",
        ignore: ["tab=readme-ov-file"],
      },
      examples: [
        {
          url: "https://github.com/Ann/Repo",
          same: ["https://github.com/ann/repo.git", "https://github.com/ann/repo?tab=readme-ov-file#use"],
          different: ["https://github.com/ann/repo?tab=security-ov-file"],
        },
      ],
    },
    {
      id: "key-github-owner",
      hosts: github,
      key: { match: "/{owner}", as: "/{owner:lower}" },
      examples: [
        {
          url: "https://github.com/Ann",
          same: ["https://github.com/ann/"],
          different: ["https://github.com/ann?tab=stars"],
        },
      ],
    },
    {
      id: "key-repository-index",
      description: "In a repository, index.html is a file, and its folder another page.",
      hosts: CODE_HOSTS,
      key: { keepIndex: true },
      examples: [
        {
          url: "https://github.com/ann/repo/blob/main/docs/index.html",
          different: [
            "https://github.com/ann/repo/blob/main/docs",
            "https://github.com/ann/repo/blob/main/docs/index.php",
          ],
        },
      ],
    },
    {
      id: "key-gist",
      hosts: ["=gist.github.com"],
      key: { match: "/{}/{id:hex:20-32}", as: "/{id}" },
      examples: [
        {
          url: `https://gist.github.com/ann/${HEX}`,
          same: [`https://gist.github.com/${HEX}`],
          different: [`https://gist.github.com/ann/${HEX}/revisions`],
        },
      ],
    },
    {
      id: "key-git-remote",
      hosts: site("gitlab.com", "codeberg.org", "bitbucket.org"),
      except: [{ path: ["*/-/*", "/*/*/src/*"] }],
      key: { match: "{repository:any}.git", as: "{repository}" },
      examples: [{ url: "https://gitlab.com/a/b/c", same: ["https://gitlab.com/a/b/c.git"] }],
    },
    {
      id: "key-gitlab",
      hosts: site("gitlab.com"),
      key: { ignore: ["ref_type=heads"] },
      examples: [
        { url: "https://gitlab.com/a/b/-/tree/main", same: ["https://gitlab.com/a/b/-/tree/main?ref_type=heads"] },
      ],
    },
    {
      id: "key-hugging-face",
      hosts: site("hf.co"),
      key: { host: "huggingface.co" },
      examples: [{ url: "https://huggingface.co/a/b", same: ["https://hf.co/a/b"] }],
    },
    {
      id: "key-npm",
      hosts: site("npmjs.com", "npmjs.org"),
      key: {
        match: "/package/{name:any}",
        host: "npmjs.com",
        as: "/package/{name:decoded}",
        ignore: ["activetab=readme"],
      },
      examples: [
        { url: "https://www.npmjs.com/package/@a/b", same: ["https://npmjs.org/package/%40a%2Fb?activeTab=readme"] },
      ],
    },
    {
      id: "key-google-docs",
      description: "`gid` is a sheet, and `tab` a tab of a document.",
      hosts: ["=docs.google.com"],
      key: {
        match: accounts.flatMap((account) =>
          ["", "/edit", "/view", "/preview", "/mobilebasic", "/htmlview"].map(
            (view) => `/{kind:letters:8-12}${account}/d/{id:token:20-99}${view}`,
          ),
        ),
        as: "/{kind}/d/{id}",
        only: ["gid", "tab"],
        ignore: ["gid=0", "tab=t.0"],
      },
      examples: [
        {
          url: `https://docs.google.com/document/d/${DOCUMENT}/edit`,
          same: [`https://docs.google.com/document/u/1/d/${DOCUMENT}/view?tab=t.0#heading=h.1`],
          different: [
            `https://docs.google.com/document/d/${DOCUMENT}/edit?tab=t.5`,
            `https://docs.google.com/document/d/${DOCUMENT}/copy`,
          ],
        },
      ],
    },
    {
      id: "key-google-docs-places",
      description: "What the buttons that copy a link to a heading, a slide or a cell append, and the first sheet.",
      hosts: ["=docs.google.com", "=colab.research.google.com"],
      key: { match: ["#heading=*", "#bookmark=*", "#slide=*", "#scrollTo=*", "#gid=0"], fragment: "ignore" },
      examples: [
        {
          url: `https://docs.google.com/spreadsheets/d/${DOCUMENT}/edit`,
          same: [`https://docs.google.com/spreadsheets/d/${DOCUMENT}/edit?gid=0#gid=0`],
          different: [`https://docs.google.com/spreadsheets/d/${DOCUMENT}/edit#gid=7`],
        },
      ],
    },
    {
      id: "key-google-sheet",
      hosts: ["=docs.google.com"],
      key: {
        match: "/spreadsheets/d/{id:token:20-99}#gid={sheet:digits}",
        as: "/spreadsheets/d/{id}?gid={sheet}",
        only: [],
      },
      examples: [
        {
          url: `https://docs.google.com/spreadsheets/d/${DOCUMENT}/edit#gid=7`,
          same: [`https://docs.google.com/spreadsheets/d/${DOCUMENT}/edit?gid=7#gid=7`],
        },
      ],
    },
    {
      id: "key-google-drive-file",
      hosts: ["=drive.google.com"],
      key: {
        match: [
          ...accounts.flatMap((account) =>
            ["", "/view", "/edit", "/preview"].map((view) => `/file${account}/d/{id:token}${view}`),
          ),
          "/open?id={id:token}",
        ],
        as: "/file/d/{id}",
        only: [],
      },
      examples: [
        {
          url: `https://drive.google.com/file/d/${DOCUMENT}/view`,
          same: [`https://drive.google.com/open?id=${DOCUMENT}&authuser=1`],
        },
      ],
    },
    {
      id: "key-google-drive-folder",
      hosts: ["=drive.google.com"],
      key: {
        match: accounts.map((account) => `/drive${account}/folders/{id:token}`),
        as: "/drive/folders/{id}",
        only: [],
      },
      examples: [
        {
          url: `https://drive.google.com/drive/folders/${DOCUMENT}`,
          same: [`https://drive.google.com/drive/u/0/folders/${DOCUMENT}?usp=drive_link`],
        },
      ],
    },
    {
      id: "key-colab",
      hosts: ["=colab.research.google.com"],
      key: { match: ["/drive/*", "/github/*"], ignore: ["usp", "authuser", "hl"] },
      examples: [
        {
          url: `https://colab.research.google.com/drive/${DOCUMENT}`,
          same: [`https://colab.research.google.com/drive/${DOCUMENT}?usp=sharing&hl=de#scrollTo=a`],
        },
      ],
    },
    {
      id: "key-dropbox",
      hosts: site("dropbox.com"),
      key: { match: ["/s/*", "/scl/*", "/sh/*"], ignore: ["dl", "st", "e"] },
      examples: [
        {
          url: "https://www.dropbox.com/scl/fi/a/b.pdf?rlkey=c&dl=0",
          same: ["https://www.dropbox.com/scl/fi/a/b.pdf?rlkey=c&st=d&dl=1"],
        },
      ],
    },
    {
      id: "key-notion",
      description: "`p` opens another page on top, and `v` is a view of a database.",
      hosts: ["notion.so", "notion.site"],
      key: {
        match: ["*/{id:hex:32}", "*-{id:hex:32}"],
        host: "notion.so",
        as: "/{id}",
        only: ["p", "v"],
      },
      examples: [
        {
          url: `https://www.notion.so/team/A-Page-${HEX}`,
          same: [`https://team.notion.site/${HEX}?pvs=4`],
          different: [`https://www.notion.so/${HEX}?p=1`],
        },
      ],
    },
    {
      id: "key-figma",
      hosts: site("figma.com"),
      key: {
        match: ["/file/{id:alnum:22}/{}", "/design/{id:alnum:22}/{}"],
        as: "/design/{id}",
        only: ["node-id", "version-id"],
      },
      examples: [
        {
          url: "https://www.figma.com/design/aB3dE5fG7hIaB3dE5fG7hI/A?node-id=1-2",
          same: ["https://www.figma.com/file/aB3dE5fG7hIaB3dE5fG7hI/B?node-id=1-2&t=c"],
        },
      ],
    },
    {
      id: "key-fragment-apps",
      description: "Here even a plain word after the # chooses what is shown.",
      hosts: [
        "=mail.google.com",
        "=groups.google.com",
        "=web.telegram.org",
        "=app.element.io",
        "=matrix.to",
        "mega.nz",
        "=app.diagrams.net",
      ],
      key: { fragment: "keep" },
      examples: [
        { url: "https://mail.google.com/mail/u/0/#inbox", different: ["https://mail.google.com/mail/u/0/#sent"] },
      ],
    },
    {
      id: "key-greenhouse",
      hosts: ["=boards.greenhouse.io", "=job-boards.greenhouse.io"],
      key: {
        match: "/{firm}/jobs/{id:digits}",
        host: "job-boards.greenhouse.io",
        as: "/{firm:lower}/jobs/{id}",
        only: [],
      },
      examples: [
        {
          url: "https://job-boards.greenhouse.io/a/jobs/12",
          same: ["https://boards.greenhouse.io/a/jobs/12?gh_jid=12"],
          different: ["https://boards.greenhouse.io/a/jobs/13"],
        },
      ],
    },
    {
      id: "key-job-applications",
      description: "Lever and Ashby. The form is a page of its own.",
      hosts: ["=jobs.lever.co", "=jobs.ashbyhq.com"],
      key: { match: "/{}/{:token:36}/*", only: [] },
      examples: [
        {
          url: `https://jobs.lever.co/a/${UUID}`,
          same: [`https://jobs.lever.co/a/${UUID}?team=Sales`],
          different: [`https://jobs.lever.co/a/${UUID}/apply`],
        },
      ],
    },
    {
      id: "key-indeed",
      description: "A job has one id in all countries.",
      hosts: ["indeed.com"],
      key: {
        match: ["/viewjob?jk={id:hex}", "/m/viewjob?jk={id:hex}", "/rc/clk?jk={id:hex}"],
        host: "indeed.com",
        as: "/viewjob?jk={id}",
        only: [],
      },
      examples: [
        {
          url: "https://www.indeed.com/viewjob?jk=ab12",
          same: ["https://www.indeed.com/rc/clk?jk=ab12&vjs=3", "https://de.indeed.com/viewjob?jk=ab12"],
          different: ["https://www.indeed.com/viewjob?jk=ab13"],
        },
      ],
    },
  ];
}
