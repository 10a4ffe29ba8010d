# CPack runs this on the staged files. Debian wants a changelog, and wants it and the manual pages
# compressed.

set(share "${CPACK_TEMPORARY_DIRECTORY}${CPACK_PACKAGING_INSTALL_PREFIX}/share")
set(changelog "${share}/doc/gridwright/changelog")
string(TIMESTAMP now "%a, %d %b %Y %H:%M:%S +0000" UTC)
file(WRITE "${changelog}" "gridwright (${CPACK_PACKAGE_VERSION}) unstable; urgency=medium

  * Gridwright ${CPACK_PACKAGE_VERSION}. Its Git history lists the changes.

 -- ${CPACK_PACKAGE_CONTACT}  ${now}
")
file(CHMOD "${changelog}" PERMISSIONS OWNER_READ OWNER_WRITE GROUP_READ WORLD_READ)

file(GLOB pages "${share}/man/man1/*.1")
execute_process(COMMAND gzip -9nf "${changelog}" ${pages} COMMAND_ERROR_IS_FATAL ANY)
