#!/usr/bin/env bash
# Attaches the packages in the present folder to the tag's release. Safe to run again.
set -euo pipefail

sha256sum Nonet-* >SHA256SUMS.txt
# A pre-release can be downloaded, but does not become the "latest" that the README links.
if ! gh release view "$GITHUB_REF_NAME" >/dev/null 2>&1; then
  gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes --prerelease
fi
gh release upload "$GITHUB_REF_NAME" --clobber Nonet-* SHA256SUMS.txt
if [[ $ALL_PASSED == true ]]; then
  gh release edit "$GITHUB_REF_NAME" --prerelease=false --latest
fi
