// Cookies that say nothing to the origin, since a script in the page or Cloudflare sets and reads them.
// `*` stands for any text. It follows a separator wherever it can: `_ga*` would match a site's own `_gallery`.

const CLOUDFLARE =
  "__cf_bm __cflb __cfruid __cfseq __cfwaitingroom* _cfuvid cf_clearance cf_chl_* cf_ob_info cf_use_ob";

const ANALYTICS = {
  adobe: "AMCV_* AMCVS_* s_cc s_sq s_fid",
  baidu: "Hm_lvt_* Hm_lpvt_*",
  google: "_ga _ga_* _gid _gat _gat_* _gac_* _gcl_* _dc_gtm_* __utma __utmb __utmc __utmt __utmv __utmz",
  googleAds: "__gads __gpi __eoi",
  hotjar: "_hjSession* _hjid _hjFirstSeen _hjAbsoluteSessionInProgress _hjIncludedIn* _hjTLDTest",
  hubspot: "__hstc __hssc __hssrc hubspotutk",
  linkedin: "li_fat_id",
  marketo: "_mkto_trk",
  matomo: "_pk_id.* _pk_ses.* _pk_ref.*",
  meta: "_fbp _fbc",
  microsoft: "_uetsid _uetvid _uetmsclkid _clck _clsk",
  mixpanel: "mp_*_mixpanel",
  pinterest: "_pin_unauth _epik",
  reddit: "_rdt_uuid _rdt_cid",
  segment: "ajs_anonymous_id",
  snap: "_scid _scid_r",
  tiktok: "_ttp _tt_enable_cookie ttcsid ttcsid_*",
  yandex: "_ym_*",
};

function patternOf(names: string[]): RegExp {
  const sources = names.map((name) => name.replace(/[$+.^|]/g, "\\$&").replace(/\*+/g, ".*"));
  return new RegExp(`^(?:${sources.join("|")})$`);
}

const CLOUDFLARE_NAMES = patternOf(CLOUDFLARE.split(" "));

export function ignoredCookies(more: string[]): RegExp {
  return patternOf([...[CLOUDFLARE, ...Object.values(ANALYTICS)].flatMap((names) => names.split(" ")), ...more]);
}

/** A cookie without `=` has a value and no name. */
function nameOf(cookie: string): string {
  return cookie.slice(0, Math.max(0, cookie.indexOf("="))).trim();
}

export function hasPersonalCookie(headers: Headers, ignored: RegExp): boolean {
  // Several Cookie headers are joined by a comma, which may also be part of a value.
  const cookies = (headers.get("cookie") ?? "").split(/;|,(?=\s+[^\s=,;]+=)/);
  return cookies.some((cookie) => cookie.trim() && !ignored.test(nameOf(cookie)));
}

/** Cloudflare adds its own where the origin is behind it too. They are left out of a stored copy. */
export function setsOwnCookie(headers: Headers): boolean {
  return headers.getSetCookie().some((cookie) => !CLOUDFLARE_NAMES.test(nameOf(cookie)));
}
